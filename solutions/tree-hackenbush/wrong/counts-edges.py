n = int(input())
edges = [input().split() for _ in range(n - 1)]
print("First" if len(edges) % 2 == 1 else "Second")
