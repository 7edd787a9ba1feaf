def value(heaps):
    behind = 0
    for heap in heaps:
        behind = heap - 1 if heap <= behind else heap
    return behind


for _ in range(int(input())):
    rows = []
    total = 0
    for _ in range(int(input())):
        k, *heaps = map(int, input().split())
        rows.append([heap for heap in heaps if heap > 0])
        total ^= value(rows[-1])
    if total == 0:
        print("LOSING")
        continue
    for number, row in enumerate(rows, 1):
        target = value(row) ^ total
        if target < value(row):
            behind = value(row[1:])
            if target == behind:
                left = 0
            elif target < behind:
                left = target + 1
            else:
                left = target
            print("WINNING", number, left)
            break
