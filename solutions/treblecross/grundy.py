"""Treblecross by Grundy values: O(cells) a board, and O(k^2) once for the longest free run k."""

import re
import sys
from operator import xor

# side[n] is the value of the n cells on one side of a new X, of which the nearest two are spoilt.
side = [0, 0, 0]


def run_value(length):
    while len(side) <= length + 2:
        cells = len(side) - 2
        options = set(map(xor, side[: (cells + 1) // 2], reversed(side[:cells])))
        mex = 0
        while mex in options:
            mex += 1
        side.append(mex)
    return side[length + 2]


def free_runs(board):
    """The first cell (from 0) and length of each stretch that is not within two of an X."""
    for dots in re.finditer(r"\.+", board):
        first = dots.start() + 2 if dots.start() > 0 else 0
        end = dots.end() - 2 if dots.end() < len(board) else len(board)
        if first < end:
            yield first, end - first


def winning_cells(board):
    completing = [dot.start() for dot in re.finditer(r"(?<=XX)\.|(?<=X)\.(?=X)|\.(?=XX)", board)]
    if completing:
        return completing
    runs = list(free_runs(board))
    total = 0
    for _, length in runs:
        total ^= run_value(length)
    winning = []
    for first, length in runs:
        others = total ^ run_value(length)
        winning += [first + place for place in range(length) if side[place] ^ side[length - 1 - place] == others]
    return winning


for board in sys.stdin.read().split()[1:]:
    cells = winning_cells(board)
    print("WINNING" if cells else "LOSING")
    print(" ".join(str(cell + 1) for cell in cells))
