"""Draws stand-ins for a phone's screenshots."""

import struct
import zlib

WIDTH, HEIGHT = 240, 400
BOARD_LEFT, BOARD_TOP, GAP, CELL = 20, 120, 8, 40
BOARD_SIDE = 4 * (GAP + CELL) + GAP

# The background, the board and an empty cell.
LIGHT = ("F7F4EF", "D8D0C3", "E9E3D9")
DARK = ("17161B", "232229", "33313B")


def png(background: str, squares: list[tuple[int, int, int, str]]) -> bytes:
    """Each square is its left, top, side and colour."""
    rows = [bytearray.fromhex(background * WIDTH) for _ in range(HEIGHT)]
    for left, top, side, colour in squares:
        for row in rows[top : top + side]:
            row[3 * left : 3 * (left + side)] = bytes.fromhex(colour * side)
    chunks = [
        b"IHDR" + struct.pack(">2I5B", WIDTH, HEIGHT, 8, 2, 0, 0, 0),
        b"IDAT" + zlib.compress(b"".join(b"\0" + row for row in rows)),
        b"IEND",
    ]
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def game(tiles: set[int], theme: tuple[str, str, str] = LIGHT) -> bytes:
    """A 4×4 board with tiles in these cells, counted in reading order."""
    background, board, empty = theme
    squares = [(BOARD_LEFT, BOARD_TOP, BOARD_SIDE, board)]
    for cell in range(16):
        top, left = (GAP + steps * (GAP + CELL) for steps in divmod(cell, 4))
        squares.append((BOARD_LEFT + left, BOARD_TOP + top, CELL, "F2793F" if cell in tiles else empty))
    return png(background, squares)
