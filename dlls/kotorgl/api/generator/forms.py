"""Writes the tables of debug/forms.h: each call's arguments, and the names of constants."""

import re
from pathlib import Path

from csource import block, includes
from registry import Command, Parameter, read_constants
from table import Call

TYPES = {
    "TYPE_VOID": "void VOID",
    "TYPE_CHAR": "GLchar GLcharARB char CHAR",
    "TYPE_BYTE": "GLbyte",
    "TYPE_UNSIGNED_BYTE": "GLubyte GLboolean",
    "TYPE_SHORT": "GLshort",
    "TYPE_UNSIGNED_SHORT": "GLushort GLhalfNV USHORT",
    "TYPE_INT": "GLint GLsizei GLfixed GLclampx GLintptr GLsizeiptr GLintptrARB GLsizeiptrARB "
                "int BOOL INT INT32",
    "TYPE_UNSIGNED_INT": "GLuint GLhandleARB UINT DWORD",
    "TYPE_INT64": "GLint64 GLint64EXT GLuint64 GLuint64EXT INT64",
    "TYPE_FLOAT": "GLfloat GLclampf float FLOAT",
    "TYPE_DOUBLE": "GLdouble GLclampd",
    "TYPE_ENUM": "GLenum",
    "TYPE_BITS": "GLbitfield",
}
TYPE_OF_WORD = {word: name for name, words in TYPES.items() for word in words.split()}

# The first that matches counts.
ROLES = {
    "ROLE_BEGIN": r"glBegin",
    "ROLE_END": r"glEnd",
    "ROLE_VERTEX": r"glVertex[234][sifd]v?",
    "ROLE_COLOR": r"glColor[34]u?[bsifd]v?",
    "ROLE_NORMAL": r"glNormal3[bsifd]v?",
    "ROLE_COORDINATE": r"gl(Multi)?TexCoord[1-4][sifd]v?(ARB)?",
    "ROLE_ATTRIBUTE": r"glVertexAttrib[1-4]N?u?[bsifd]v?(ARB|NV)?",
    "ROLE_INDIRECT_VERTEX": r"glArrayElement(EXT)?|glEval(Coord|Point).*",
    "ROLE_ARRAY_DRAW": r"glDraw(Arrays|(Range)?Elements)(EXT)?",
    "ROLE_RECTANGLE": r"glRect[sifd]v?",
    "ROLE_OTHER_DRAW": r"gl(Multi)?(Mode)?Draw(Range)?(Arrays|Element|TransformFeedback).*"
                       r"|glEvalMesh[12]",
    "ROLE_RASTER_DRAW": r"glBitmap|gl(Draw|Copy)Pixels",
    "ROLE_LIST_CALL": r"glCallLists?",
    "ROLE_CLEAR": r"glClear|glClearBuffer(iv|uiv|fv|fi)",
    "ROLE_COPY": r"glCopyTex(Sub)?Image[123]D(EXT)?|glBlitFramebuffer(EXT)?|glReadPixels"
                 r"|wgl(Bind|Release)TexImageARB",
    "ROLE_UPLOAD": r"gl(Compressed)?Tex(Sub)?Image[123]D(ARB|EXT)?",
    "ROLE_SWITCH": r"wglMakeCurrent|wglMakeContextCurrentARB|wglSetPbufferAttribARB",
}

# Arguments that the XML calls plain numbers, by the names of the call and the argument.
RETYPED = {
    r"gl\w*(Fragment(Op.|ShaderConstant)|Map|TexCoord)ATI (dst|arg.(Rep)?|coord|interp)":
        ("TYPE_ENUM", ""),
    r"gl\w*FragmentOp.ATI dstMask": ("TYPE_BITS", "FragmentShaderDestMaskATI"),
    r"gl\w*FragmentOp.ATI dstMod": ("TYPE_BITS", "FragmentShaderDestModMaskATI"),
    r"gl\w*FragmentOp.ATI arg.Mod": ("TYPE_BITS", "FragmentShaderColorModMaskATI"),
    r"gl\w* internal[fF]ormat": ("TYPE_ENUM", "InternalFormat"),
    r"wgl\w* (iBuffer|iAttribute|piAttributes)": ("TYPE_ENUM", "WGL"),
    r"wgl\w* (piAttribI?List|attribList)": ("TYPE_ATTRIBUTES", "WGL"),
}
RETYPED_PATTERNS = {re.compile(pattern): form for pattern, form in RETYPED.items()}
MISSING_GROUPS = {"GL_2X_BIT_ATI": "FragmentShaderColorModMaskATI"}
# Below this, a value has too many names to choose one without its group.
FIRST_DISTINCT_VALUE = 0x100


def pointer_depth(text: str) -> int:
    return text.count("*") + ("LPCSTR" in text)


def value_type(text: str) -> str:
    """Of what the text declares or, if that is a pointer, of what it points at."""
    words = [word for word in re.findall(r"\w+", text.replace("LPCSTR", "char")) if word != "const"]
    if pointer_depth(text) > 1:
        return "TYPE_VOID"
    return TYPE_OF_WORD.get(words[-1], "TYPE_VOID" if pointer_depth(text) else "TYPE_HANDLE")


def argument_words(command: Command) -> int:
    return sum(2 if not p.is_pointer and value_type(p.type_text) in ("TYPE_DOUBLE", "TYPE_INT64")
               else 1 for p in command.parameters)


class Pool:
    """Names are offsets into one string, so that the tables need no relocating at load."""

    def __init__(self) -> None:
        self.offsets = {"": 0}
        self.size = 1

    def add(self, name: str) -> int:
        if name not in self.offsets:
            self.offsets[name] = self.size
            self.size += len(name) + 1
        return self.offsets[name]


def length_of(command: Command, parameter: Parameter) -> str:
    """The fields length_rule, length and counter."""
    names = [p.name for p in command.parameters]
    length = "4" if command.name == "glSetFragmentShaderConstantATI" else parameter.length
    counter, _, factor = length.partition("*")
    if length.isdigit():
        return f"LENGTH_FIXED, {min(int(length), 255)}, 0"
    if counter in names and (factor or "1").isdigit():
        return f"LENGTH_COUNTED, {factor or 1}, {names.index(counter)}"
    if "pname" in names:
        return f"LENGTH_OF_PNAME, 0, {names.index('pname')}"
    return "LENGTH_UNKNOWN, 0, 0"


def argument_form(command: Command, parameter: Parameter, pool: Pool, groups: set[str]) -> str:
    text = parameter.type_text
    kind, group = next((form for pattern, form in RETYPED_PATTERNS.items()
                        if pattern.fullmatch(f"{command.name} {parameter.name}")),
                       (value_type(text), parameter.group))
    if kind not in ("TYPE_ENUM", "TYPE_BITS", "TYPE_ATTRIBUTES"):
        group = ""
    groups.add(group)
    passing = ("BY_VALUE" if not pointer_depth(text) else
               "INPUT" if "const" in text or "LPCSTR" in text else "OUTPUT")
    return (f"{{{pool.add(parameter.name)}, {pool.add(group)}, {kind}, PASSED_{passing}, "
            f"{length_of(command, parameter)}}},")


def call_form(command: Command, first_argument: int) -> str:
    role = next((role for role, pattern in ROLES.items() if re.fullmatch(pattern, command.name)),
                "ROLE_NONE")
    result = "TYPE_HANDLE" if pointer_depth(command.result) else value_type(command.result)
    if re.fullmatch(r"glGetStringi?|wglGetExtensionsString.*", command.name):
        result = "TYPE_CHAR"
    return (f"{{{first_argument}, {len(command.parameters)}, {argument_words(command)}, "
            f"{result}, {role}}},")


def constant_names(registry: Path, pool: Pool, groups: set[str]) -> list[str]:
    names: dict[tuple[int, int], str] = {}
    for constant in read_constants(registry / "gl.xml", "gl"):
        for group in groups & {*constant.groups, MISSING_GROUPS.get(constant.name, "")} - {""}:
            names.setdefault((pool.add(group), constant.value), constant.name)
        if constant.value >= FIRST_DISTINCT_VALUE and not re.search("_BITS?(_|$)(?<!_BITS)|_ALL_",
                                                                    constant.name):
            names.setdefault((0, constant.value), constant.name)
    for constant in read_constants(registry / "wgl.xml", "wgl"):
        if constant.value >= FIRST_DISTINCT_VALUE:
            names.setdefault((pool.add("WGL"), constant.value), constant.name)
    return [f"{{{group}, {value:#x}, {pool.add(name)}}},"
            for (group, value), name in sorted(names.items()) if 0 <= value < 1 << 32]


def tables(calls: list[Call], registry: Path) -> list[str]:
    pool, groups = Pool(), {""}
    arguments: list[str] = []
    call_forms = []
    for command in (call.command for call in calls):
        call_forms.append(call_form(command, len(arguments)))
        arguments += [argument_form(command, p, pool, groups) for p in command.parameters]
    constants = constant_names(registry, pool, groups)
    return [*includes("debug/forms.h"),
            *block("const struct call_form call_forms[HOST_FUNCTION_COUNT] =", call_forms, "};"),
            *block("const struct argument_form argument_forms[] =", arguments, "};"),
            *block("const struct constant_name constant_names[] =", constants, "};"),
            f"const size_t constant_name_count = {len(constants)};",
            "const char form_names[] =", *(f'    "{name}\\0"' for name in pool.offsets), ";"]
