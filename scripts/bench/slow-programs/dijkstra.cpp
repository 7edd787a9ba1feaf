// Dijkstra's algorithm, but an entry of the heap that is out of date is not skipped.
#include <cstdio>
#include <queue>
#include <vector>
int main() {
  int n, m;
  if (scanf("%d %d", &n, &m) != 2) return 1;
  std::vector<std::vector<std::pair<int, int>>> roads(n + 1);
  for (int u, v, w; scanf("%d %d %d", &u, &v, &w) == 3;) roads[u].push_back({v, w}), roads[v].push_back({u, w});
  std::vector<long long> distance(n + 1, 1e18);
  std::priority_queue<std::pair<long long, int>> heap;
  distance[1] = 0;
  for (heap.push({0, 1}); !heap.empty();) {
    int from = heap.top().second;
    heap.pop();
    for (auto [to, length] : roads[from])
      if (distance[from] + length < distance[to]) heap.push({-(distance[to] = distance[from] + length), to});
  }
  printf("%lld\n", distance[n]);
}
