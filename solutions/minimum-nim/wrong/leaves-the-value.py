def most_left(heap):
    return heap * (q - p) // q


def value(heap):
    moves = 0
    while heap > 0:
        heap = most_left(heap)
        moves += 1
    return moves


for _ in range(int(input())):
    p, q, n, *heaps = map(int, input().split())
    values = [value(heap) for heap in heaps]
    total = 0
    for v in values:
        total ^= v
    if total == 0:
        print("LOSING")
        continue
    i = 0
    while values[i] ^ total > values[i]:
        i += 1
    heaps[i] = values[i] ^ total
    print("WINNING", *heaps)
