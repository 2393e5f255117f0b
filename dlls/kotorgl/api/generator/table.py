"""Applies calls.ini to the registry's commands."""

import configparser
import re
from dataclasses import dataclass, field
from pathlib import Path

from registry import Command, Parameter

CHOICES = {
    "entry": ("forward", "handle", "list", "custom", "wgl"),
    "road": ("wine", "batch", "batch-by-name"),
    "supplied": ("no", "yes", "by-core"),
    "anywhere": ("no", "yes"),
}
FREE_KEYS = ("calls", "needs", "before", "count", "notes", "kept", "gathers", "widens", "sets")
NAME_MAPS = {"texture": "texture_driver_name", "framebuffer": "framebuffer_driver_name"}


class TableError(Exception):
    pass


@dataclass
class Rule:
    entry: str = "forward"
    road: str = "wine"
    supplied: str = "no"
    anywhere: str = "no"
    needs: str = "NEEDS_EVERYTHING"
    before: str = ""
    count: str = ""
    notes: str = ""
    kept: str = ""
    gathers: str = ""
    widens: str = ""
    sets: str = ""
    arguments: dict[str, str] = field(default_factory=dict)


@dataclass
class Call:
    command: Command
    rule: Rule
    # The command whose handler serves this one: itself, unless it is an alias of a handled one.
    served_by: Command

    @property
    def name(self) -> str:
        return self.command.name

    @property
    def has_handler(self) -> bool:
        return self.rule.entry != "forward" and self.served_by is self.command

    @property
    def is_batched(self) -> bool:
        return self.rule.road != "wine" and self.served_by is self.command

    def host_argument(self, parameter: Parameter) -> str:
        if parameter.name in self.rule.arguments:
            return self.rule.arguments[parameter.name]
        if parameter.object_class in NAME_MAPS and not parameter.is_pointer:
            return f"{NAME_MAPS[parameter.object_class]}(context, {parameter.name})"
        return parameter.name


def read_rule(section: configparser.SectionProxy) -> Rule:
    rule = Rule()
    for key, value in section.items():
        if key.startswith("argument."):
            rule.arguments[key.removeprefix("argument.")] = value
        elif key not in FREE_KEYS and value not in CHOICES.get(key, ()):
            raise TableError(f"[{section.name}]: cannot use {key} = {value}")
        elif key != "calls":
            setattr(rule, key, value)
    if rule.entry != "forward" and "needs" not in section:
        rule.needs = "0"
    return rule


def read_table(path: Path, commands: dict[str, Command]) -> list[Call]:
    parser = configparser.ConfigParser(interpolation=None)
    setattr(parser, "optionxform", str)
    parser.read_string(path.read_text(encoding="utf-8"))

    calls: dict[str, Call] = {}
    for section in map(parser.__getitem__, parser.sections()):
        rule = read_rule(section)
        for pattern in section["calls"].split():
            matches = [name for name in filter(re.compile(pattern).fullmatch, commands)
                       if name not in calls]
            if not matches:
                raise TableError(f"[{section.name}]: {pattern} matches no call that is left")
            for name in matches:
                calls[name] = Call(commands[name], rule, commands[name])
            if rule.entry != "forward":
                for alias in commands.values():
                    if alias.alias_of in matches:
                        calls[alias.name] = Call(alias, rule, commands[alias.alias_of])

    unlisted = Rule()
    return [calls.get(name) or Call(command, unlisted, command)
            for name, command in commands.items()]
