#include <cstdio>
#include <vector>

std::vector<std::vector<int>> children;

bool isWon(int vertex) {
  for (int child : children[vertex]) {
    if (!isWon(child)) return true;
  }
  return false;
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
  puts(isWon(1) ? "Alice" : "Bob");
}
