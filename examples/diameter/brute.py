# The longest path in a tree, by a search from every vertex.
n = int(input())
near = {vertex: [] for vertex in range(1, n + 1)}
for _ in range(n - 1):
    u, v = map(int, input().split())
    near[u].append(v)
    near[v].append(u)


def depth(vertex, parent):
    return max((1 + depth(other, vertex) for other in near[vertex] if other != parent), default=0)


print(max(depth(vertex, 0) for vertex in near))
