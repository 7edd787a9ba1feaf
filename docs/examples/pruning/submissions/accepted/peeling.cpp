// Takes off one leaf after another. The XOR of a leaf's remaining neighbours is its parent.
#include <iostream>
#include <vector>

int main() {
  std::ios::sync_with_stdio(false);
  int n;
  std::cin >> n;
  std::vector<int> degree(n + 1), others(n + 1), value(n + 1);
  for (int edge = 1; edge < n; edge++) {
    int u, v;
    std::cin >> u >> v;
    degree[u]++;
    degree[v]++;
    others[u] ^= v;
    others[v] ^= u;
  }
  for (int start = 2; start <= n; start++) {
    for (int leaf = start; leaf != 1 && degree[leaf] == 1; leaf = others[leaf]) {
      int parent = others[leaf];
      value[parent] ^= value[leaf] + 1;
      others[parent] ^= leaf;
      degree[parent]--;
      degree[leaf] = 0;
    }
  }
  std::cout << (value[1] != 0 ? "Alice" : "Bob") << '\n';
}
