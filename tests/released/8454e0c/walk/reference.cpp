#include <cstdio>
#include <vector>

int main() {
  int n;
  scanf("%d", &n);
  std::vector<std::vector<int>> neighbours(n + 1);
  for (int i = 1; i < n; i++) {
    int u, v;
    scanf("%d %d", &u, &v);
    neighbours[u].push_back(v);
    neighbours[v].push_back(u);
  }

  // Every vertex comes after its parent in this order.
  std::vector<int> order = {1}, parent(n + 1, 0);
  for (int i = 0; i < n; i++) {
    for (int next : neighbours[order[i]]) {
      if (next == parent[order[i]]) continue;
      parent[next] = order[i];
      order.push_back(next);
    }
  }

  std::vector<bool> isWon(n + 1, false);
  for (int i = n - 1; i > 0; i--) {
    if (!isWon[order[i]]) isWon[parent[order[i]]] = true;
  }
  puts(isWon[1] ? "Alice" : "Bob");
}
