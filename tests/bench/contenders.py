"""The ways to run a program that the benchmark compares."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field, replace
from pathlib import Path
from threading import Timer

BUILD = Path.cwd()
LIBRARY = BUILD / "lib/kotorgl"
BENCH = BUILD / "tests/bench/bench.exe"
CLIENT = BUILD / "tests/clients/client.exe"
DEMO = BUILD / "programs/demo/kotorgl-demo.exe"
MOST_SECONDS = 120


@dataclass
class Result:
    text: str
    milliseconds: float
    peak_megabytes: float

    @property
    def lines(self) -> dict[str, str]:
        return dict(line.partition(" ")[::2] for line in self.text.splitlines())

    @property
    def frames(self) -> list[float]:
        return [float(word) for word in self.lines["frames"].split()]


def run(command: list[str], folder: Path, environment: dict[str, str]) -> Result:
    # A file, since Wine's background processes would hold a pipe open.
    with tempfile.TemporaryFile("w+") as output:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, env=os.environ | environment,
                                   stdout=output, stderr=output)
        limit = Timer(MOST_SECONDS, process.kill)
        limit.daemon = True
        limit.start()
        _, status, usage = os.wait4(process.pid, 0)
        limit.cancel()
        elapsed = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        text = output.read()
    if status:
        cause = f"did not end in {MOST_SECONDS} s" if elapsed >= MOST_SECONDS else "failed"
        sys.exit(f"{' '.join(command)} {cause}:\n{text}")
    return Result(text, 1000 * elapsed, usage.ru_maxrss / 1024)


@dataclass
class Contender:
    name: str
    road: str = ""
    native: str = ""
    settings: dict[str, str] = field(default_factory=dict)
    variables: dict[str, str] = field(default_factory=dict)

    def with_settings(self, **settings: str) -> "Contender":
        return replace(self, settings=self.settings | settings)

    def with_variables(self, variables: dict[str, str]) -> "Contender":
        return replace(self, variables=self.variables | variables)

    def layer_environment(self) -> dict[str, str]:
        # With the Radeon look, the picture has to be that of the others.
        settings = {"host": self.road, "look": "radeon", "fps_cap": "0", "notice": "off"}
        settings |= self.settings
        return {"WINEDLLOVERRIDES": "opengl32=n,b", "WINEDLLPATH": str(LIBRARY),
                **{f"KOTORGL_{key.upper()}": value for key, value in settings.items()}}

    def run(self, program: Path, *arguments: object, with_folder: bool = False) -> Result:
        """The program is called swkotor.exe, unless the rest of its folder comes with it."""
        words = [str(argument) for argument in arguments]
        if self.native:
            return run([str(BUILD / "tests/bench/native" / self.native), *words], BUILD,
                       self.variables)
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            for file in program.parent.iterdir() if with_folder else ():
                if file != program and not file.name.lower().startswith(("opengl32", "kotorgl")):
                    (folder / file.name).symlink_to(file)
            command = ["wine", program.name if with_folder else "swkotor.exe", *words]
            shutil.copy(program, folder / command[1])
            if not self.road:
                return run(command, folder, self.variables)
            shutil.copy(LIBRARY / "opengl32.dll", folder)
            shutil.copy(LIBRARY / "i386-windows/kotorgl.dll", folder)
            result = run(command, folder, self.layer_environment() | self.variables)
            if f"road: {self.road}" not in (folder / "kotorgl.log").read_text():
                sys.exit(f"the layer did not take the {self.road} road")
            return result


STOCK = Contender("Stock Wine")
BATCH = Contender("Batch", road="batch")
DIRECT = Contender("Direct", road="direct")
