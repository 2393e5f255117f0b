"""Checks that the includes of kotorgl.dll point one way.

A file includes only its own layer and those below it. Within a layer there is no circle either,
where x.c and x.h count as one module. Generated files are left out.
"""

import graphlib
import re
import sys
from pathlib import Path

LAYERS = ["base", "host", "state", "frame", "emulate", "api", "games", "debug", "main"]


def layer_of(module: Path) -> int:
    if module.parts[0] not in LAYERS:
        sys.exit(f"{module} is in no layer; the layers are {', '.join(LAYERS)}")
    return LAYERS.index(module.parts[0])


def read_modules(root: Path) -> dict[Path, set[Path]]:
    modules: dict[Path, set[Path]] = {}
    for file in sorted(root.rglob("*.[ch]")):
        if ".gen." in file.name:
            continue
        module = file.relative_to(root).with_suffix("")
        names = re.findall(r'^\s*#\s*include\s*"([^"]+)"', file.read_text("utf-8"), re.MULTILINE)
        included = {Path(name).with_suffix("") for name in names if ".gen." not in name}
        modules.setdefault(module, set()).update(included - {module})
    return modules


def main() -> None:
    modules = read_modules(Path(sys.argv[1]))
    faults = [f"{module} includes {other}, which is in a higher layer"
              for module, included in modules.items() for other in sorted(included)
              if layer_of(other) > layer_of(module)]
    try:
        graphlib.TopologicalSorter(modules).prepare()
    except graphlib.CycleError as error:
        faults.append("a circle: " + " includes ".join(map(str, reversed(error.args[1]))))
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
