"""Writes the table of host functions, and both ends of the batch."""

import zlib

from csource import block, finish, function, includes, stdcall_head
from commands import StoredCall
from table import Call

INSTALLERS = {"batch": "batch_install_encoders", "batch-by-name": "batch_install_name_encoders"}


def batched(calls: list[Call]) -> list[StoredCall]:
    return [StoredCall(call) for call in calls if call.is_batched]


def function_table(calls: list[Call]) -> list[str]:
    return block("struct gl_functions", [
        f"{call.command.result} (WINAPI *{call.name})({call.command.declarations()});"
        for call in calls], "};")


def command_definitions(calls: list[Call]) -> list[str]:
    lines = [StoredCall(call).definition() for call in calls
             if call.is_batched or (call.has_handler and call.rule.entry == "list")]
    lines += block("enum batch_opcode", [f"OP_{r.call.name}," for r in batched(calls)], "};")
    lines += ["#define BATCHED_CALLS(X) \\"]
    lines += [f"    X({r.call.name}, ({r.plain_signature()})) \\" for r in batched(calls)] + [""]
    checksum = zlib.crc32("".join(lines).encode())
    return ["#pragma once", "#include <stdint.h>", *lines, f"#define COMMANDS_CHECKSUM {checksum}u"]


def replay_function(calls: list[Call]) -> list[str]:
    """Makes one command's call. Whoever includes it defines the type of the table first."""
    cases = [line for stored in batched(calls) for line in block(f"case OP_{stored.call.name}:", [
        f"const {stored.type} *command = next;", "(void)command;",
        f"driver->{stored.call.name}({stored.loads()});", "break;"])]
    return function("static inline void replay_command(const REPLAY_FUNCTIONS *driver, "
                    "const void *next)", block("switch (command_opcode(next))", cases))


def encoder(stored: StoredCall) -> list[str]:
    command = stored.call.command
    body = [f"uint64_t array_size = {stored.array_size};"]
    if stored.array:
        body += block(f"if (!{stored.array.name} || array_size > MAX_BATCHED_ARRAY)",
                      finish(command, f"through_wine.{command.name}({command.arguments()})"))
    body += [f"{stored.type} *command =",
             f"    batch_append(OP_{command.name}, sizeof *command + array_size);",
             "(void)command;", *stored.stores()]
    return function("static " + stdcall_head(command, "encode_"), body)


def encoders(calls: list[Call]) -> list[str]:
    lines = includes("host/batch.h", "host/functions.h")
    for stored in batched(calls):
        lines += encoder(stored)
    for road, installer in INSTALLERS.items():
        lines += function(f"void {installer}(void)", [
            f"host.{stored.call.name} = encode_{stored.call.name};"
            for stored in batched(calls) if stored.call.rule.road == road])
    return lines


def host_names(calls: list[Call]) -> list[str]:
    names = {call.name for call in calls}
    return [f'{{"{command.name}", '
            f"HOST_INDEX({command.alias_of if command.alias_of in names else command.name}), "
            f"{str(command.exported).lower()}}}," for command in (call.command for call in calls)]


def wine_thunks(calls: list[Call]) -> list[str]:
    lines = includes("host/batch.h", "host/functions.h")
    for call in calls:
        lines += function("static " + stdcall_head(call.command, "flush_and_"), [
            "batch_flush();",
            *finish(call.command, f"wine.{call.name}({call.command.arguments()})")])
    lines += block("const struct gl_functions through_wine =",
                   [f"flush_and_{call.name}," for call in calls], "};")

    return lines + block("const struct host_name host_names[HOST_FUNCTION_COUNT] =",
                         host_names(calls), "};")
