"""Writes the functions that the program calls, and the lists that lead to them."""

from csource import block, finish, function, includes, stdcall_head
from commands import StoredCall
from shortcuts import shortcut, widened
from table import Call, Rule

CONTEXT = "struct context *context"
EIGHT_BYTES = {"GLdouble", "GLclampd"}


def is_unlisted(call: Call) -> bool:
    return call.rule == Rule() and all(call.host_argument(p) == p.name
                                       for p in call.command.parameters)


def to_wine(call: Call) -> list[str]:
    absent = []
    if call.rule.supplied == "yes":
        absent = block(f"if (!wine.{call.name})", finish(call.command))
    return absent + finish(call.command, f"wine.{call.name}({call.command.arguments()})")


def forward_body(call: Call) -> list[str]:
    arguments = ", ".join(map(call.host_argument, call.command.parameters))
    hook = [f"run_hook(context, {call.rule.before});"] if call.rule.before else []
    road = "" if call.is_batched else " | CALL_MAY_RUN_NOW"
    return [*hook, f"prepare(context, ({call.rule.needs}){road});",
            *widened(call, finish(call.command, f"host.{call.name}({arguments})"))]


def runner(call: Call) -> list[str]:
    """What a handled call does when it executes, at once or from a display list."""
    command = call.command
    body = []
    if call.rule.anywhere == "no":
        body = block("if (is_refused_inside_begin(context))", finish(command))
    body += [f"send_state(context, {call.rule.needs});",
             *finish(command, f"handle_{call.name}({command.arguments('context')})")]
    lines = function(
        f"static inline {command.result} run_{call.name}({command.declarations(CONTEXT)})", body)
    if call.rule.entry == "list":
        lines += list_functions(call)
    return lines


def list_functions(call: Call) -> list[str]:
    stored = StoredCall(call)
    replay = function(f"static void replay_{call.name}({CONTEXT}, const void *item)", [
        f"const {stored.type} *command = item;", "(void)command;",
        f"run_{call.name}({stored.loads('context')});"])
    no_array = (block(f"if (array_size && !{stored.array.name})", ["return;"])
                if stored.array else [])
    return replay + function(
        f"static NOINLINE void compile_{call.name}({call.command.declarations(CONTEXT)})", [
            f"uint64_t array_size = {stored.array_size};", *no_array,
            f"{stored.type} *command = list_append(context, replay_{call.name}, sizeof *command, "
            "array_size);",
            *block("if (command)", stored.stores()), "list_pause(context);"])


def handled_body(call: Call) -> list[str]:
    served = call.served_by.name
    arguments = call.command.arguments("context")
    if call.rule.entry == "custom":
        return finish(call.command, f"handle_{served}({arguments})")
    compiling = ["list_pause(context);"]
    if call.rule.entry == "list":
        compiling = finish(call.command, f"compile_{served}({arguments})")
    return ["flush_vertices(context);", *block("if (context->compiler)", compiling),
            *finish(call.command, f"run_{served}({arguments})")]


def entry(call: Call) -> list[str]:
    if call.rule.entry == "wgl":
        arguments = call.command.arguments(*(["CALLER"] if call.rule.before else []))
        body = [*block("if (layer_stands_aside)", to_wine(call)), "prepare_wgl_call();",
                *finish(call.command, f"handle_{call.name}({arguments})")]
    else:
        body = [f"{CONTEXT} = current_context();", *block("if (!context)", to_wine(call)),
                *([f"{call.rule.notes};"] if call.rule.notes else []), *shortcut(call),
                *(forward_body(call) if call.rule.entry == "forward" else handled_body(call))]
    return function(stdcall_head(call.command, "entry_"), body)


def listed_entries(calls: list[Call]) -> list[str]:
    lines = includes("api/entry_support.h")
    for call in calls:
        if call.has_handler and call.rule.entry in ("handle", "list"):
            lines += runner(call)
    for call in calls:
        if not is_unlisted(call):
            lines += entry(call)
    return lines


def unlisted_entries(calls: list[Call]) -> list[str]:
    """These and the table of names, apart from the rest because they seldom need compiling."""
    lines = includes("api/entry_points.h", "api/prepare.h")
    for call in calls:
        head = stdcall_head(call.command, "entry_")
        forward = f"host.{call.name}({call.command.arguments()})"
        lines += function(head, ["prepare_unlisted_call();", *finish(call.command, forward)]
                          ) if is_unlisted(call) else [head + ";"]
    supplies = {"no": "SUPPLIED_BY_HOST", "yes": "SUPPLIED_BY_LAYER", "by-core": "SUPPLIED_BY_CORE"}
    return lines + block("const struct entry_point entry_points[HOST_FUNCTION_COUNT] =", [
        f"{{(host_function)entry_{call.name}, HOST_INDEX({call.served_by.name}), "
        f"{supplies[call.rule.supplied]}}}," for call in calls], "};")


def handler_declarations(calls: list[Call]) -> list[str]:
    def leading(call: Call) -> list[str]:
        if call.rule.entry != "wgl":
            return [CONTEXT]
        return ["const void *caller"] if call.rule.before else []

    return ["#pragma once", *includes("host/gl.h"), "struct context;"] + [
        f"{call.command.result} handle_{call.name}({call.command.declarations(*leading(call))});"
        for call in calls if call.has_handler]


def builtin_exports(calls: list[Call]) -> list[str]:
    def argument_types(call: Call) -> str:
        return " ".join("double" if p.base_type in EIGHT_BYTES and not p.is_pointer else "long"
                        for p in call.command.parameters)

    return [f"@ stdcall {call.name}({argument_types(call)}) trampoline_{call.name}"
            for call in calls if call.command.exported]


def forwarder_exports(calls: list[Call]) -> list[str]:
    return ["EXPORTS"] + [f"{call.name}=kotorgl.{call.name}"
                          for call in calls if call.command.exported]
