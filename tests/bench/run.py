#!/usr/bin/env python3
"""Compares stock Wine, both roads and a Linux program. Run it by "make bench"."""

import argparse
import math
import re
import shlex
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from statistics import fmean, median
from typing import TypeVar

from contenders import BATCH, BENCH, CLIENT, DEMO, DIRECT, STOCK, Contender, Result

MILLISECONDS = 400
SCREENS = ((1280, 800), (3840, 2160))
WINES = [STOCK, BATCH, DIRECT]
# Stock Wine does not survive the pbuffers of these two.
COMMON_EFFECTS = "--without=glow,soft-shadows"

LOADS = ("meshes", "lit-meshes", "client-meshes", "mapped-meshes", "immediate", "arrays",
         "textures")
# With a thread of its own, Mesa 22's empty driver spoils the heap when a buffer is mapped.
NO_DRAWING = {"GALLIUM_NOOP": "1", "GALLIUM_THREAD": "0"}
GL_THREAD = {"mesa_glthread": "true"}

Measure = Callable[[Contender], float]
Value = TypeVar("Value")


def spread(values: Iterable[float], digits: int = 2) -> str:
    numbers = list(values)
    return (f"{median(numbers):.{digits}f} "
            f"({min(numbers):.{digits}f} to {max(numbers):.{digits}f})")


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def table(*headings: str) -> None:
    print()
    row(*headings)
    print("|---" * len(headings) + "|")


def percentile_99(times: list[float]) -> float:
    return sorted(times)[math.ceil(0.99 * len(times)) - 1]


def ratios(stock: Iterable[float], others: Iterable[float]) -> str:
    return spread(a / b for a, b in zip(stock, others))


def extra_time(options: list[str], few: str, many: str, count: int) -> Measure:
    """What one more frame or restart of the stand-in takes."""
    return lambda contender: (contender.run(DEMO, *options, many).milliseconds -
                              contender.run(DEMO, *options, few).milliseconds) / count


class Benchmark:
    def __init__(self, rounds: int, bits: int, game: list[str], has_noop: bool) -> None:
        self.has_noop = has_noop
        self.game = game
        self.rounds = rounds
        self.native = Contender("Linux", native=f"bench{bits}")

    def alternate(self, contenders: list[Contender], measure: Callable[[Contender], Value],
                  rounds: int = 0) -> list[list[Value]]:
        """Each round starts with the next contender, so that none always follows the same one."""
        results: list[list[Value]] = [[] for _ in contenders]
        for start in range(rounds or self.rounds):
            for step in range(len(contenders)):
                index = (start + step) % len(contenders)
                results[index].append(measure(contenders[index]))
        return results

    def compare(self, name: str, contenders: list[Contender], measure: Measure) -> None:
        stock, *others = self.alternate(contenders, measure)
        row(name, spread(stock), *(ratios(stock, times) for times in others))

    def compare_without_drawing(self, measure: Measure) -> None:
        if not self.has_noop:
            return
        for name, variables in (("", NO_DRAWING), (", GL thread", NO_DRAWING | GL_THREAD)):
            self.compare(f"A frame with no drawing{name}",
                         [each.with_variables(variables) for each in (STOCK, BATCH)], measure)

    def judge_pictures(self, load: str, results: list[list[Result]]) -> str:
        """Stock Wine 10.0 loses what a mapped buffer held, so the Linux program is the judge."""
        right = self.native.run(BENCH, load, 0).lines["picture"]
        stock, *others = ({result.lines["picture"] for result in runs} for runs in results)
        if any(each != {right} for each in others) or (right == "0") != (load == "textures"):
            sys.exit(f"the pictures of {load} are black, or differ")
        return "" if stock == {right} else " (stock Wine's picture is wrong)"

    def compare_load(self, load: str, contenders: list[Contender], draws: bool) -> None:
        results = self.alternate(contenders, lambda each: each.run(BENCH, load, MILLISECONDS))
        stock, *others = ([median(result.frames) for result in runs] for runs in results)
        slowest = [[percentile_99(result.frames) for result in runs] for runs in results[:2]]
        note = self.judge_pictures(load, results) if draws else ""
        row(load + note, spread(stock), *(ratios(stock, times) for times in others),
            ratios(*slowest))

    def compare_loads(self, title: str, contenders: list[Contender],
                      variables: dict[str, str]) -> None:
        table(title, "Stock Wine, ms", *(each.name for each in contenders[1:]),
              "Batch, 99th percentile")
        for load in LOADS:
            self.compare_load(load, [each.with_variables(variables) for each in contenders],
                              variables != NO_DRAWING)

    def loads(self) -> None:
        self.compare_loads("Load", [*WINES, self.native], {})

    def no_drawing(self) -> None:
        if self.has_noop:
            self.compare_loads("With no drawing", [STOCK, BATCH], NO_DRAWING)

    def gl_thread(self) -> None:
        self.compare_loads("With Mesa's GL thread", [STOCK, BATCH], GL_THREAD)

    def stand_in(self) -> None:
        table("The stand-in", "Stock Wine, ms", "Batch")
        for contender in (STOCK, BATCH):
            contender.run(DEMO, COMMON_EFFECTS, "--frames=2")  # fills the driver's shader cache
        self.compare("A frame", [STOCK, BATCH],
                     extra_time([COMMON_EFFECTS], "--frames=2", "--frames=17", 15))
        self.compare_without_drawing(
            extra_time([COMMON_EFFECTS, "--size=64x64", "--vertex-buffers=off"],
                       "--frames=2", "--frames=402", 400))
        self.compare("A restart", [STOCK, BATCH],
                     extra_time([COMMON_EFFECTS, "--frames=9"], "--restarts=0", "--restarts=8", 8))

    def timedemo(self) -> None:
        def frame_time(contender: Contender) -> float:
            text = contender.run(Path(self.game[0]).resolve(), *self.game[1:],
                                 with_folder=True).text
            rates = re.findall(r"\d+ frames [\d.]+ seconds ([\d.]+) fps", text)
            if not rates:
                sys.exit(f"the game printed no result of a timedemo:\n{text}")
            return 1000 / float(rates[-1])

        if self.game and self.has_noop:
            table("A game", "Stock Wine, ms", "Batch")
            self.compare_without_drawing(frame_time)

    def compare_settings(self, options: list[str], frames: int, base: Contender,
                         settings: list[str]) -> None:
        contenders = [base, *(BATCH.with_settings(**dict([each.split("=")])) for each in settings)]
        measure = extra_time(options, "--frames=2", f"--frames={2 + frames}", frames)
        for contender in contenders:
            contender.run(DEMO, *options, "--frames=2")
        without, *others = self.alternate(contenders, measure)
        for setting, times in zip(settings, others):
            row(f"`{setting}`", spread(without, 0), ratios(times, without))

    def quality(self) -> None:
        table("Setting", "The stand-in's frame without, ms", "Time with, over that")
        self.compare_settings(["--size=640x400"], 8, BATCH,
                              ["render_scale=50", "render_scale=150", "render_scale=200",
                               "antialiasing=4", "anisotropy=8"])
        self.compare_settings(["--fullscreen"], 3, BATCH, ["display=wide"])

    def passes(self) -> None:
        table("Pass", "Without, ms", "Added, ms")
        for width, height in SCREENS:
            def swap_time(load: str) -> float:
                return median(BATCH.run(BENCH, load, MILLISECONDS, width, height).frames)

            def chain_time(shrink: str) -> float:
                contender = BATCH.with_settings(shrink=shrink)
                return median(contender.run(CLIENT, "time_the_glow", width, height).frames)

            for name, measure, off, on in (("Brightness", swap_time, "empty", "ramp"),
                                           ("Shrink filter", chain_time, "off", "on")):
                pairs = [(measure(off), measure(on)) for _ in range(self.rounds)]
                row(f"{name}, {width}x{height}", spread((a for a, _ in pairs), 1),
                    spread((b - a for a, b in pairs), 1))

    def pacing(self) -> None:
        capped = BATCH.with_settings(fps_cap="60")
        runs = [capped.run(BENCH, "meshes", 2000).frames for _ in range(self.rounds)]
        table("Frame cap", "Mean frame, ms", "Deviation from 16.67 ms, root mean square")
        row("60", spread(map(fmean, runs)),
            spread(math.sqrt(fmean((time - 1000 / 60) ** 2 for time in times)) for times in runs))

    def overheads(self) -> None:
        measures: dict[str, Measure] = {
            "Start to exit, ms": lambda contender: contender.run(BENCH, "meshes", 0).milliseconds,
            "Peak memory, MiB": lambda contender: contender.run(BENCH, "meshes", 0).peak_megabytes,
        }
        table("Overhead", "Stock Wine", "Added on batch", "Added on direct")
        for name, measure in measures.items():
            stock, *others = self.alternate(WINES, measure, 3 * self.rounds)
            row(name, spread(stock, 1),
                *(spread((b - a for a, b in zip(stock, values)), 1) for values in others))

    def growth(self) -> None:
        table("Ten times the", "Time grows by", "Peak memory grows by")
        for name, load, scale in (("Draws", "meshes", (10, 1, 1)),
                                  ("Textures", "meshes", (1, 10, 1)),
                                  ("Shaders", "meshes", (1, 1, 10)),
                                  ("Meshes and mapped buffers", "mapped-meshes", (10, 10, 1))):
            pairs = [[BATCH.run(BENCH, load, MILLISECONDS, 64, 64, *factors)
                      for factors in ((1, 1, 1), scale)] for _ in range(self.rounds)]
            row(name, spread(median(b.frames) / median(a.frames) for a, b in pairs),
                spread(b.peak_megabytes / a.peak_megabytes for a, b in pairs))


PARTS = ("loads", "no_drawing", "gl_thread", "stand_in", "timedemo", "quality", "passes", "pacing",
         "overheads", "growth")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--bits", type=int, choices=(32, 64), default=32,
                        help="the width of the Linux program; 64 matches new WoW64")
    parser.add_argument("--only", choices=PARTS, action="append", help="may be repeated")
    parser.add_argument("--game", type=shlex.split, default=[], metavar="'GAME.exe ARGUMENT...'",
                        help="a game that plays a timedemo, prints its result as Quake III does, "
                             "and quits")
    parser.add_argument("--no-noop", action="store_true",
                        help="leave out what needs GALLIUM_NOOP, which hangs Wine on Mesa 25.0")
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")

    print("Each cell is the median of the rounds, with the least and the most. Under the name of a"
          "\nroad, it is stock Wine's time over that road's in the same round.")
    benchmark = Benchmark(options.rounds, options.bits, options.game, not options.no_noop)
    for part in options.only or PARTS:
        getattr(benchmark, part)()


if __name__ == "__main__":
    main()
