// Wrong: it joins a vertex, and not the vertex's root.
#include <cstdio>

int parent[100001];

int root(int vertex) { return parent[vertex] ? root(parent[vertex]) : vertex; }

int main() {
  int n, m;
  scanf("%d %d", &n, &m);
  for (int u, v; scanf("%d %d", &u, &v) == 2;)
    if (root(u) != root(v)) parent[u] = root(v), n--;
  printf("%d\n", n);
}
