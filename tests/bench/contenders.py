"""The ways to run a program that the benchmark compares."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path

BUILD = Path.cwd()
LIBRARY = BUILD / "lib/kotorgl"
BENCH = BUILD / "tests/bench/bench.exe"
CLIENT = BUILD / "tests/clients/client.exe"
DEMO = BUILD / "programs/demo/kotorgl-demo.exe"


@dataclass
class Result:
    lines: dict[str, str]
    milliseconds: float
    peak_megabytes: float

    @property
    def frames(self) -> list[float]:
        return [float(word) for word in self.lines["frames"].split()]


def run(command: list[str], folder: Path, environment: dict[str, str]) -> Result:
    # A file, since Wine's background processes would hold a pipe open.
    with tempfile.TemporaryFile("w+") as output:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, env=os.environ | environment,
                                   stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        elapsed = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        text = output.read()
    if status:
        sys.exit(f"{' '.join(command)} failed:\n{text}")
    lines = dict(line.partition(" ")[::2] for line in text.splitlines())
    return Result(lines, 1000 * elapsed, usage.ru_maxrss / 1024)


@dataclass
class Contender:
    name: str
    road: str = ""
    native: str = ""
    settings: dict[str, str] = field(default_factory=dict)

    def with_settings(self, **settings: str) -> "Contender":
        return Contender(self.name, self.road, self.native, self.settings | settings)

    def layer_environment(self) -> dict[str, str]:
        # With the Radeon look, the picture has to be that of the others.
        settings = {"host": self.road, "look": "radeon", "fps_cap": "0", "notice": "off"}
        settings |= self.settings
        return {"WINEDLLOVERRIDES": "opengl32=n,b", "WINEDLLPATH": str(LIBRARY),
                **{f"KOTORGL_{key.upper()}": value for key, value in settings.items()}}

    def run(self, program: Path, *arguments: object) -> Result:
        words = [str(argument) for argument in arguments]
        if self.native:
            return run([str(BUILD / "tests/bench/native" / self.native), *words], BUILD, {})
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            shutil.copy(program, folder / "swkotor.exe")
            if not self.road:
                return run(["wine", "swkotor.exe", *words], folder, {})
            shutil.copy(LIBRARY / "opengl32.dll", folder)
            shutil.copy(LIBRARY / "i386-windows/kotorgl.dll", folder)
            result = run(["wine", "swkotor.exe", *words], folder, self.layer_environment())
            if f"road: {self.road}" not in (folder / "kotorgl.log").read_text():
                sys.exit(f"the layer did not take the {self.road} road")
            return result


STOCK = Contender("Stock Wine")
BATCH = Contender("Batch", road="batch")
DIRECT = Contender("Direct", road="direct")
