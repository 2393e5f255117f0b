#!/usr/bin/env python3
"""Compares stock Wine, both roads and a Linux program. Run it by "make bench"."""

import argparse
import math
import sys
from collections.abc import Callable, Iterable
from statistics import fmean, median

from contenders import BATCH, BENCH, CLIENT, DEMO, DIRECT, STOCK, Contender

MILLISECONDS = 400
SCREENS = ((1280, 800), (3840, 2160))
WINES = [STOCK, BATCH, DIRECT]
# Stock Wine does not survive the pbuffers of these two.
COMMON_EFFECTS = "--without=glow,soft-shadows"

Measure = Callable[[Contender], float]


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


class Benchmark:
    def __init__(self, rounds: int, bits: int) -> None:
        self.rounds = rounds
        self.native = Contender("Linux", native=f"bench{bits}")

    def alternate(self, contenders: list[Contender], measure: Measure,
                  rounds: int = 0) -> list[list[float]]:
        """Each round starts with the next contender, so that none always follows the same one."""
        results: list[list[float]] = [[] for _ in contenders]
        for start in range(rounds or self.rounds):
            for step in range(len(contenders)):
                index = (start + step) % len(contenders)
                results[index].append(measure(contenders[index]))
        return results

    def compare(self, name: str, contenders: list[Contender], measure: Measure) -> None:
        stock, *others = self.alternate(contenders, measure)
        row(name, spread(stock), *(spread(a / b for a, b in zip(stock, times)) for times in others))

    def compare_load(self, load: str) -> None:
        pictures = set()

        def frame_time(contender: Contender) -> float:
            result = contender.run(BENCH, load, MILLISECONDS)
            pictures.add(result.lines["picture"])
            return median(result.frames)

        self.compare(load.capitalize(), [*WINES, self.native], frame_time)
        if len(pictures) != 1 or (pictures == {"0"}) != (load == "textures"):
            sys.exit(f"the pictures of {load} are black, or differ")

    def loads(self) -> None:
        table("Load", "Stock Wine, ms", "Batch", "Direct", "Linux")
        for load in ("meshes", "immediate", "arrays", "textures"):
            self.compare_load(load)

    def stand_in(self) -> None:
        def extra_time(few: list[str], many: list[str], count: int) -> Measure:
            return lambda contender: (
                contender.run(DEMO, COMMON_EFFECTS, *many).milliseconds -
                contender.run(DEMO, COMMON_EFFECTS, *few).milliseconds) / count

        table("The stand-in", "Stock Wine, ms", "Batch", "Direct")
        STOCK.run(DEMO, COMMON_EFFECTS, "--frames=2")  # fills the driver's shader cache
        BATCH.run(DEMO, COMMON_EFFECTS, "--frames=2")
        self.compare("A frame", WINES, extra_time(["--frames=2"], ["--frames=32"], 30))
        self.compare("A restart", WINES,
                     extra_time(["--frames=4"], ["--frames=4", "--restarts=3"], 3))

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
        for name, scale in (("Draws", (10, 1, 1)), ("Textures", (1, 10, 1)),
                            ("Shaders", (1, 1, 10))):
            pairs = [[BATCH.run(BENCH, "meshes", MILLISECONDS, 64, 64, *factors)
                      for factors in ((1, 1, 1), scale)] for _ in range(self.rounds)]
            row(name, spread(median(b.frames) / median(a.frames) for a, b in pairs),
                spread(b.peak_megabytes / a.peak_megabytes for a, b in pairs))


PARTS = ("loads", "stand_in", "passes", "pacing", "overheads", "growth")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--bits", type=int, choices=(32, 64), default=32,
                        help="the width of the Linux program; 64 matches new WoW64")
    parser.add_argument("--only", choices=PARTS, action="append", help="may be repeated")
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")

    print("Each cell is the median of the rounds, with the least and the most. Under the name of a"
          "\nroad, it is stock Wine's time over that road's in the same round.")
    benchmark = Benchmark(options.rounds, options.bits)
    for part in options.only or PARTS:
        getattr(benchmark, part)()


if __name__ == "__main__":
    main()
