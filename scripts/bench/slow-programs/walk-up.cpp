// Adds up the depths of all vertices, by walking from each to the root.
#include <cstdio>
#include <vector>
int main() {
  int n;
  if (scanf("%d", &n) != 1) return 1;
  std::vector<std::vector<int>> next(n + 1);
  for (int u, v; scanf("%d %d", &u, &v) == 2;) next[u].push_back(v), next[v].push_back(u);
  std::vector<int> parent(n + 1), queue{1};
  for (size_t head = 0; head < queue.size(); head++) {
    int vertex = queue[head];
    for (int child : next[vertex])
      if (child != parent[vertex]) parent[child] = vertex, queue.push_back(child);
  }
  long long total = 0;
  for (int start = 1; start <= n; start++)
    for (int vertex = start; vertex != 1; vertex = parent[vertex]) total++;
  printf("%lld\n", total);
}
