def winning_move(play, heaps):
    total = 0
    for heap in heaps:
        total ^= heap
    larger = sum(heap > 1 for heap in heaps)
    singles = len(heaps) - larger

    if play == "MISERE" and larger <= 1:
        i = heaps.index(max(heaps))
        if larger == 1:
            return i, 1 - singles % 2
        return (i, 0) if singles % 2 == 0 else None
    for i, heap in enumerate(heaps):
        if heap ^ total < heap:
            return i, heap ^ total
    return None


for _ in range(int(input())):
    play, n, *rest = input().split()
    heaps = list(map(int, rest))
    move = winning_move(play, heaps)
    if move is None:
        print("LOSING")
    else:
        i, left = move
        heaps[i] = left
        print("WINNING", *heaps)
