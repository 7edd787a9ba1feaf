import re
import sys
from functools import reduce
from operator import xor


def splits(length):
    return [(left, taken) for taken in (1, 2, 3) for left in range(length - taken + 1)]


def take(row, first, last):
    rows[row - 1][first - 1 : last] = b"." * (last - first + 1)


def winning_move():
    runs = [(row, run.start(), len(run[0])) for row, sticks in enumerate(rows) for run in re.finditer(rb"\|+", sticks)]
    total = reduce(xor, (value[length] for _, _, length in runs))
    for row, start, length in runs:
        for left, taken in splits(length):
            if value[left] ^ value[length - left - taken] == total ^ value[length]:
                return row + 1, start + left + 1, start + left + taken


sys.stdin.readline()
rows = [bytearray(b"|" * int(size)) for size in sys.stdin.readline().split()]
our_turn = int(sys.stdin.readline()) == 0
value = []
for length in range(max(map(len, rows)) + 1):
    options = {value[left] ^ value[length - left - taken] for left, taken in splits(length)}
    value.append(min(set(range(len(options) + 1)) - options))

while any(b"|" in sticks for sticks in rows):
    move = winning_move() if our_turn else [int(word) for word in sys.stdin.readline().split()]
    if our_turn:
        print(*move)
    take(*move)
    our_turn = not our_turn
