"""Writes the test by which an entry point can finish with a call before the driver hears of it."""

from csource import block, finish
from registry import Parameter
from table import Call, TableError

VECTOR_WORDS = 4
WORD_TYPES = {"GLboolean", "GLenum", "GLint", "GLsizei", "GLuint"}
FLOAT_TYPES = {"GLclampf", "GLfloat"}


def components(call: Call) -> list[str]:
    """The four floats that a vertex call stands for."""
    given = [p for p in call.command.parameters if p.base_type != "GLenum"]
    values = [p.name for p in given]
    if given[0].is_pointer:
        values = [f"{given[0].name}[{i}]" for i in range(int(given[0].length))]
    if given[0].base_type == "GLubyte":
        values = [f"{value} / 255.0f" for value in values]
    return values + ["0", "0", "0", "1"][len(values):]


def gathering(call: Call) -> str:
    if call.rule.gathers == "vertex":
        return f"gather_vertex(context, {', '.join(components(call))})"
    return f"gather_attribute(context, {', '.join([call.rule.gathers, *components(call)])})"


def widened(call: Call, plain: list[str]) -> list[str]:
    """Takes the place of the lines that pass the call on as it is, but for a null pointer."""
    if not call.rule.widens:
        return plain
    given = call.command.parameters
    arguments = [p.name for p in given if p.base_type == "GLenum"] + components(call)
    lines = finish(call.command, f"host.{call.rule.widens}({', '.join(arguments)})")
    return block(f"if ({given[-1].name})", lines) + plain if given[-1].is_pointer else lines


def words(call: Call, parameter: Parameter) -> list[str]:
    if parameter.base_type not in WORD_TYPES | FLOAT_TYPES:
        raise TableError(f"{call.name} cannot be compared: {parameter.name} is not one word")
    if parameter.is_pointer:
        return [f"vector_word({parameter.name}, {call.rule.count}, {i})"
                for i in range(VECTOR_WORDS)]
    return [f"float_word({parameter.name})" if parameter.base_type in FLOAT_TYPES
            else parameter.name]


def repetition(call: Call) -> str:
    opcode = f"OP_{call.served_by.name}"
    state = f"1 + {opcode}" if call.rule.sets == "own" else call.rule.sets
    arguments = [word for parameter in call.command.parameters for word in words(call, parameter)]
    return ("repeats_last_call(&context->repeats, executes_now(context), "
            f"(struct call_words){{{{{', '.join([state, opcode, *arguments])}}}}})")


def shortcut(call: Call) -> list[str]:
    if call.rule.kept:
        tests = [call.rule.kept]
    elif call.rule.gathers or call.rule.sets:
        tests = [p.name for p in call.command.parameters if p.is_pointer]
        tests.append(gathering(call) if call.rule.gathers else repetition(call))
    else:
        return []
    return block(f"if ({' && '.join(tests)})", finish(call.command))
