"""Small pieces of C."""

from registry import Command


def indent(lines: list[str]) -> list[str]:
    return ["    " + line for line in lines]


def block(opening: str, body: list[str], closing: str = "}") -> list[str]:
    return [opening + " {", *indent(body), closing]


def function(head: str, body: list[str]) -> list[str]:
    return [head, "{", *indent(body), "}", ""]


def finish(command: Command, expression: str = "") -> list[str]:
    """Returns the expression's value, or nothing, as the command's result demands."""
    if command.result != "void":
        return [f"return {expression or 0};"]
    return [f"{expression};", "return;"] if expression else ["return;"]


def stdcall_head(command: Command, prefix: str) -> str:
    return f"{command.result} WINAPI {prefix}{command.name}({command.declarations()})"


def includes(*names: str) -> list[str]:
    return [f'#include "{name}"' for name in names] + [""]
