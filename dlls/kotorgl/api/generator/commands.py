"""The stored form of a call, in a batch or in a display list.

A command is the call's scalar arguments, then at most one array. Its layout is the same for
32-bit Windows code and for 32-bit and 64-bit Unix code.
"""

import re

from csource import block
from registry import Parameter
from table import Call, TableError

PLAIN_TYPES = {
    "GLbitfield": "uint32_t", "GLboolean": "uint8_t", "GLbyte": "int8_t", "GLclampd": "double",
    "GLclampf": "float", "GLdouble": "double", "GLenum": "uint32_t", "GLfloat": "float",
    "GLint": "int32_t", "GLshort": "int16_t", "GLsizei": "int32_t", "GLubyte": "uint8_t",
    "GLuint": "uint32_t", "GLushort": "uint16_t", "void": "uint8_t",
}


class StoredCall:
    def __init__(self, call: Call) -> None:
        self.call = call
        self.type = f"struct {call.name}_command"
        self.parameters = call.command.parameters
        pointers = [p for p in self.parameters if p.is_pointer]
        if call.command.result != "void" or len(pointers) > 1:
            raise TableError(f"{call.name} cannot be stored: it has a result, or two pointers")

        self.array = pointers[0] if pointers and call.rule.count != "address" else None
        self.scalars = [p for p in self.parameters if p is not self.array]
        self.array_size = self.measure(self.array) if self.array else "0"

    def measure(self, array: Parameter) -> str:
        count = self.call.rule.count or array.length
        if not self.call.rule.count and not re.fullmatch(r"\d+|count(\*\d+)?", count):
            raise TableError(f"{self.call.name} needs a count for {array.name}")
        # A negative count stores nothing, and in 64 bits no size wraps round to a small one.
        count = re.sub(r"^(count|n)\b", r"(uint64_t)(\1 < 0 ? 0 : \1)", count)
        return f"(uint64_t)({count}) * sizeof({PLAIN_TYPES[array.base_type]})"

    def definition(self) -> str:
        fields = ["uint32_t header"] + [
            f"{'uint32_t' if p.is_pointer else PLAIN_TYPES[p.base_type]} {p.name}"
            for p in self.scalars]
        return f"{self.type} {{ {'; '.join(fields)}; }} __attribute__((packed, aligned(4)));"

    def plain_signature(self) -> str:
        return ", ".join("const void *" if p.is_pointer else PLAIN_TYPES[p.base_type]
                         for p in self.parameters) or "void"

    def stores(self) -> list[str]:
        lines = [f"command->{p.name} = {'(uintptr_t)' if p.is_pointer else ''}{p.name};"
                 for p in self.scalars]
        if self.array:
            lines += block("if (array_size)",
                           [f"memcpy(command + 1, {self.array.name}, array_size);"])
        return lines

    def loads(self, *leading: str) -> str:
        def load(parameter: Parameter) -> str:
            if parameter is self.array:
                return "(const void *)(command + 1)"
            cast = "(const void *)(uintptr_t)" if parameter.is_pointer else ""
            return f"{cast}command->{parameter.name}"
        return ", ".join([*leading, *map(load, self.parameters)])
