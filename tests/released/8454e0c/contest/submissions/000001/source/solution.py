from functools import reduce
from operator import xor


def is_lost(mode, heaps):
    total = reduce(xor, heaps)
    return total == (1 if mode == "MISERE" and max(heaps) <= 1 else 0)


for _ in range(int(input())):
    mode, _, *rest = input().split()
    heaps = list(map(int, rest))
    moves = (heaps[:i] + [left] + heaps[i + 1 :] for i, heap in enumerate(heaps) for left in range(heap))
    move = next((after for after in moves if is_lost(mode, after)), None)
    print(*(["LOSING"] if move is None else ["WINNING", *move]))
