# The number of connected components of a graph.
n, m = map(int, input().split())
colours = list(range(n))
for _ in range(m):
    u, v = (colours[int(word) - 1] for word in input().split())
    colours = [u if colour == v else colour for colour in colours]
print(len(set(colours)))
