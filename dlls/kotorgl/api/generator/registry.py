"""Reads the desktop GL and WGL commands from Khronos's XML."""

import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

# wgl.xml lists these under the names that gdi32 exports; opengl32 exports them with a prefix.
GDI_COMMANDS = {"ChoosePixelFormat", "DescribePixelFormat", "GetPixelFormat", "SetPixelFormat",
                "SwapBuffers"}
# These are in wgl.xml's version 1.0, but are macros or belong to gdi32 alone.
NOT_IN_OPENGL32 = {"GetEnhMetaFilePixelFormat", "wglUseFontBitmaps", "wglUseFontOutlines"}
# The XML keeps these apart from their core versions only because GLX encodes them differently.
UNMARKED_ALIASES = {"glAreTexturesResidentEXT", "glBindFramebufferEXT", "glDeleteTexturesEXT",
                    "glGenTexturesEXT", "glIsTextureEXT"}
EXPORTED_VERSIONS = {"GL_VERSION_1_0", "GL_VERSION_1_1", "WGL_VERSION_1_0"}


@dataclass(frozen=True)
class Parameter:
    name: str
    declaration: str
    base_type: str
    is_pointer: bool = False
    length: str = ""
    object_class: str = ""
    group: str = ""

    @property
    def type_text(self) -> str:
        return re.sub(r"\w+\[\d*\]$", "*", self.declaration).removesuffix(self.name)


@dataclass(frozen=True)
class Constant:
    name: str
    value: int
    groups: tuple[str, ...]


@dataclass
class Command:
    name: str
    result: str
    parameters: list[Parameter] = field(default_factory=list)
    alias_of: str = ""
    exported: bool = False

    def declarations(self, *leading: str) -> str:
        return ", ".join([*leading, *(p.declaration for p in self.parameters)]) or "void"

    def arguments(self, *leading: str) -> str:
        return ", ".join([*leading, *(p.name for p in self.parameters)])


def read_parameter(element: ElementTree.Element) -> Parameter:
    name = element.findtext("name", "")
    declaration = "".join(element.itertext())
    # Other names would meet a macro of windows.h, or a name that the generated code uses.
    if name in ("near", "far", "context", "host", "stored"):
        declaration = declaration.removesuffix(name) + name + "_"
        name += "_"
    return Parameter(name, declaration, element.findtext("ptype", "void"),
                     "*" in declaration or "[" in declaration,
                     element.get("len", ""), element.get("class", ""), element.get("group", ""))


def read_command(element: ElementTree.Element) -> Command:
    name = element.findtext("proto/name", "")
    prototype = "".join(text for proto in element.iterfind("proto") for text in proto.itertext())
    aliases = [name.removesuffix("EXT")] if name in UNMARKED_ALIASES else [
        alias.get("name", "") for alias in element.iterfind("alias")]
    return Command("wgl" + name if name in GDI_COMMANDS else name,
                   re.sub(r"^VOID", "void", prototype.removesuffix(name).strip()),
                   [read_parameter(child) for child in element.iterfind("param")],
                   aliases[0] if aliases else "")


@cache
def parse(path: Path) -> ElementTree.Element:
    return ElementTree.parse(path).getroot()


def required(root: ElementTree.Element, api: str, tag: str) -> dict[str, bool]:
    """The API's commands or enums, core ones first, and whether each is of an exported version."""
    exported: dict[str, bool] = {}
    for source in [*root.iterfind("feature"), *root.iterfind("extensions/extension")]:
        if not {api, api + "core"} & set(source.get("api", source.get("supported", "")).split("|")):
            continue
        for requirement in source.iterfind("require"):
            if requirement.get("api", api) == api:
                for item in requirement.iterfind(tag):
                    exported.setdefault(item.get("name", ""),
                                        source.get("name") in EXPORTED_VERSIONS)
    return exported


def read_constants(path: Path, api: str) -> list[Constant]:
    """In the order in which versions and extensions bring them."""
    root = parse(path)
    elements = {element.get("name", ""): element for element in root.iterfind("enums/enum")}
    return [Constant(name, int(elements[name].get("value", ""), 0),
                     tuple(elements[name].get("group", "").split(",")))
            for name in required(root, api, "enum") if name in elements]


def read_file(path: Path, api: str) -> list[Command]:
    root = parse(path)
    exported = required(root, api, "command")
    commands = []
    for element in root.iterfind("commands/command"):
        name = element.findtext("proto/name", "")
        if name not in NOT_IN_OPENGL32 and (name in exported or name == "wglGetDefaultProcAddress"):
            commands.append(read_command(element))
            commands[-1].exported = exported.get(name, True)
    return commands


def read_registry(directory: Path) -> dict[str, Command]:
    """Every command, in the order of strcmp."""
    commands = read_file(directory / "gl.xml", "gl") + read_file(directory / "wgl.xml", "wgl")
    # Windows exports this one too, though no specification has it.
    commands.append(Command("glDebugEntry", "GLint", exported=True, parameters=[
        Parameter(name, f"GLint {name}", "GLint") for name in ("first", "second")]))
    return {command.name: command for command in sorted(commands, key=lambda c: c.name)}
