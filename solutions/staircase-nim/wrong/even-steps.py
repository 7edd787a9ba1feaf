for _ in range(int(input())):
    n = int(input())
    a = list(map(int, input().split()))
    total = 0
    for i in range(1, n, 2):
        total ^= a[i]
    print("First" if total != 0 else "Second")
