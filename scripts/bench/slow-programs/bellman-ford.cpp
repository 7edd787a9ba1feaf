// Shortest paths from vertex 1, with a queue of the vertices whose distance has fallen.
#include <cstdio>
#include <queue>
#include <vector>
int main() {
  int n, m;
  if (scanf("%d %d", &n, &m) != 2) return 1;
  std::vector<std::vector<std::pair<int, int>>> roads(n + 1);
  for (int u, v, w; scanf("%d %d %d", &u, &v, &w) == 3;) roads[u].push_back({v, w}), roads[v].push_back({u, w});
  std::vector<long long> distance(n + 1, 1e18);
  std::vector<char> isQueued(n + 1);
  std::queue<int> queue;
  distance[1] = 0;
  for (queue.push(1); !queue.empty(); queue.pop()) {
    int from = queue.front();
    isQueued[from] = false;
    for (auto [to, length] : roads[from]) {
      if (distance[from] + length >= distance[to]) continue;
      distance[to] = distance[from] + length;
      if (!isQueued[to]) isQueued[to] = true, queue.push(to);
    }
  }
  printf("%lld\n", distance[n]);
}
