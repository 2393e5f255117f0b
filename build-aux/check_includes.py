"""Checks that a tree's includes point one way.

usage: check_includes.py ROOT LAYER...

The layers are the tree's folders, from the lowest up. A file includes only its own layer and those
below it. Within a layer there is no circle either, where x.c and x.h count as one module. Files
from outside the tree, and generated ones, are left out.
"""

import graphlib
import re
import sys
from pathlib import Path


def read_modules(root: Path) -> dict[Path, set[Path]]:
    modules: dict[Path, set[Path]] = {}
    for file in sorted(root.rglob("*.[ch]")):
        if ".gen." in file.name:
            continue
        module = file.relative_to(root).with_suffix("")
        names = re.findall(r'^\s*#\s*include\s*"([^"]+)"', file.read_text("utf-8"), re.MULTILINE)
        included = {Path(name).with_suffix("") for name in names
                    if ".gen." not in name and (root / name).exists()}
        modules.setdefault(module, set()).update(included - {module})
    return modules


def main() -> None:
    modules = read_modules(Path(sys.argv[1]))
    layers = sys.argv[2:]

    def layer_of(module: Path) -> int:
        if module.parts[0] not in layers:
            sys.exit(f"{module} is in no layer; the layers are {', '.join(layers)}")
        return layers.index(module.parts[0])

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
