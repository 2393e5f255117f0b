"""Writes the stand-in's cursor: a magenta arrow in a black outline, whose tip is the hot spot."""
import struct
import sys

SIDE = 32
TIP_X, TIP_Y = 3, 2


def is_inside(x: int, y: int) -> bool:
    across, down = x - TIP_X, y - TIP_Y
    return 0 <= across <= down and across + 2 * down <= 44


def is_covered(x: int, y: int) -> bool:
    return any(is_inside(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))


def main() -> None:
    rows = range(SIDE - 1, -1, -1)
    colors = b"".join(b"\xff\x00\xff" if is_inside(x, y) else b"\0\0\0"
                      for y in rows for x in range(SIDE))
    mask = b"".join(
        struct.pack(">I", sum(1 << (SIDE - 1 - x) for x in range(SIDE) if not is_covered(x, y)))
        for y in rows)
    image = struct.pack("<IiiHH24x", 40, SIDE, 2 * SIDE, 1, 24) + colors + mask
    with open(sys.argv[1], "wb") as file:
        file.write(struct.pack("<HHHBBxxHHII", 0, 2, 1, SIDE, SIDE, TIP_X, TIP_Y, len(image), 22))
        file.write(image)


main()
