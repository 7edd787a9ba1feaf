// The Grundy value of a subtree is the XOR, over its children, of one more than the child's value.
#include <iostream>
#include <vector>

int main() {
  std::ios::sync_with_stdio(false);
  int n;
  std::cin >> n;
  std::vector<std::vector<int>> neighbours(n + 1);
  for (int edge = 1; edge < n; edge++) {
    int u, v;
    std::cin >> u >> v;
    neighbours[u].push_back(v);
    neighbours[v].push_back(u);
  }
  std::vector<int> order{1}, parent(n + 1), value(n + 1);
  for (size_t place = 0; place < order.size(); place++) {
    int vertex = order[place];
    for (int next : neighbours[vertex]) {
      if (next == parent[vertex]) continue;
      parent[next] = vertex;
      order.push_back(next);
    }
  }
  for (size_t place = order.size() - 1; place > 0; place--) value[parent[order[place]]] ^= value[order[place]] + 1;
  std::cout << (value[1] != 0 ? "Alice" : "Bob") << '\n';
}
