"""Writes the stubs that debug/trampolines.h describes.

They are in assembly so that one observer in C can serve thousands of signatures.
"""

from forms import argument_words, value_type
from table import Call

TRAMPOLINE_SIZE = 48
TAP_SIZE = 16


def trampoline(index: int, call: Call) -> list[str]:
    size = 4 * argument_words(call.command)
    is_float = value_type(call.command.result) == "TYPE_FLOAT"
    label = f"_trampoline_{call.name}@{size}"
    entry = f"_entry_{call.name}@{size}"
    # Shader mods detour some entry points, and move their first five bytes. The first instruction
    # has just that length, and is not relative.
    return [f".org _trampolines + {index * TRAMPOLINE_SIZE}",
            *([f".globl {label}", label + ":"] if call.command.exported else []),
            f"movl ${index}, %eax", "cmpb $0, _calls_are_counted", f"je {entry}",
            f"incl _program_calls + {4 * index}", "cmpb $0, _observer_is_on", f"je {entry}",
            "movl %esp, %edx", "call _observe_float_call" if is_float else "call _observe_call",
            f"ret ${size}"]


def tap(index: int) -> list[str]:
    return [f".balign {TAP_SIZE}", "call _observe_wine_call",
            f"jmp *_tapped_functions + {4 * index}"]


def counter(index: int) -> list[str]:
    return [f".balign {TAP_SIZE}", f"incl _driver_calls + {4 * index}",
            f"jmp *_counted_functions + {4 * index}"]


def trampolines(calls: list[Call]) -> list[str]:
    rows = [[".text", f".balign {TAP_SIZE}", ".globl _trampolines", "_trampolines:"],
            *(trampoline(index, call) for index, call in enumerate(calls)),
            [f".balign {TAP_SIZE}", ".globl _taps", "_taps:"],
            *map(tap, range(len(calls))),
            [f".balign {TAP_SIZE}", ".globl _counters", "_counters:"],
            *map(counter, range(len(calls)))]
    return ['#include "debug/trampolines.h"', "",
            f'_Static_assert(TRAMPOLINE_SIZE == {TRAMPOLINE_SIZE}, "as aligned");',
            f'_Static_assert(TAP_SIZE == {TAP_SIZE}, "as aligned");',
            "__asm__(", *(f'    "{"; ".join(row)}\\n"' for row in rows), ");"]
