for _ in range(int(input())):
    n = int(input())
    a = list(map(int, input().split()))
    total = 0
    for i in range(n - 1, -1, -2):
        total ^= a[i]
    print("First" if total != 0 else "Second")
