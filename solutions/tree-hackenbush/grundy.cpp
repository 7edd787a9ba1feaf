// The value of a vertex is the XOR, over its children, of their value plus 1.
#include <cstdio>
#include <vector>

std::vector<std::vector<int>> neighbours;

int valueOf(int vertex, int parent) {
  int value = 0;
  for (int next : neighbours[vertex]) {
    if (next != parent) value ^= valueOf(next, vertex) + 1;
  }
  return value;
}

int main() {
  int n;
  scanf("%d", &n);
  neighbours.resize(n + 1);
  for (int i = 1; i < n; i++) {
    int u, v;
    scanf("%d %d", &u, &v);
    neighbours[u].push_back(v);
    neighbours[v].push_back(u);
  }
  puts(valueOf(1, 0) != 0 ? "First" : "Second");
}
