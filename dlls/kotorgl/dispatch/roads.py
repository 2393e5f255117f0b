"""Writes the table of host functions, and both ends of the batch."""

import zlib

from csource import block, finish, function, includes, stdcall_head
from records import Record
from table import Call

INSTALLERS = {"batch": "batch_install_encoders", "batch-by-name": "batch_install_name_encoders"}


def batched(calls: list[Call]) -> list[Record]:
    return [Record(call) for call in calls if call.is_batched]


def function_table(calls: list[Call]) -> list[str]:
    return block("struct gl_functions", [
        f"{call.command.result} (WINAPI *{call.name})({call.command.declarations()});"
        for call in calls], "};")


def record_definitions(calls: list[Call]) -> list[str]:
    lines = [Record(call).definition() for call in calls
             if call.is_batched or (call.has_handler and call.rule.entry == "list")]
    lines += block("enum batch_opcode", [f"OP_{r.call.name}," for r in batched(calls)], "};")
    lines += ["#define BATCHED_CALLS(X) \\"]
    lines += [f"    X({r.call.name}, ({r.plain_signature()})) \\" for r in batched(calls)] + [""]
    checksum = zlib.crc32("".join(lines).encode())
    return ["#pragma once", "#include <stdint.h>", *lines, f"#define RECORDS_CHECKSUM {checksum}u"]


def replay_cases(calls: list[Call]) -> list[str]:
    """The body of a switch on the opcode of the record at "next"."""
    return [line for record in batched(calls) for line in block(f"case OP_{record.call.name}:", [
        f"const {record.type} *record = next;", "(void)record;",
        f"driver->{record.call.name}({record.loads()});", "break;"])]


def encoder(record: Record) -> list[str]:
    command = record.call.command
    body = [f"uint64_t array_size = {record.array_size};"]
    if record.array:
        body += block(f"if (!{record.array.name} || array_size > MAX_BATCHED_ARRAY)",
                      finish(command, f"through_wine.{command.name}({command.arguments()})"))
    body += [f"{record.type} *record =",
             f"    batch_append(OP_{command.name}, sizeof *record + array_size);",
             "(void)record;", *record.stores()]
    return function("static " + stdcall_head(command, "encode_"), body)


def encoders(calls: list[Call]) -> list[str]:
    lines = includes("host/batch.h", "host/functions.h")
    for record in batched(calls):
        lines += encoder(record)
    for road, installer in INSTALLERS.items():
        lines += function(f"void {installer}(void)", [
            f"host.{record.call.name} = encode_{record.call.name};"
            for record in batched(calls) if record.call.rule.road == road])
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
