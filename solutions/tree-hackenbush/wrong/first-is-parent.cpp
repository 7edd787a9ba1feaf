#include <cstdio>
#include <vector>

std::vector<std::vector<int>> children;

int valueOf(int vertex) {
  int value = 0;
  for (int next : children[vertex]) {
    value ^= valueOf(next) + 1;
  }
  return value;
}

int main() {
  int n;
  scanf("%d", &n);
  children.resize(n + 1);
  for (int i = 1; i < n; i++) {
    int u, v;
    scanf("%d %d", &u, &v);
    children[u].push_back(v);
  }
  puts(valueOf(1) != 0 ? "First" : "Second");
}
