# For each list, how often its most frequent value occurs.
for _ in range(int(input())):
    input()
    values = input().split()
    print(max(map(values.count, values)))
