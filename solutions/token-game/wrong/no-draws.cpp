#include <cstdio>
#include <vector>

enum Result { UNKNOWN, WIN, LOSE };

int main() {
  int n, m;
  scanf("%d %d", &n, &m);
  std::vector<std::vector<int>> sources(n + 1);
  std::vector<int> openMoves(n + 1, 0);
  while (m--) {
    int u, v;
    scanf("%d %d", &u, &v);
    sources[v].push_back(u);
    openMoves[u]++;
  }

  std::vector<Result> result(n + 1, UNKNOWN);
  std::vector<int> decided;
  for (int vertex = 1; vertex <= n; vertex++) {
    if (openMoves[vertex] > 0) continue;
    result[vertex] = LOSE;
    decided.push_back(vertex);
  }
  while (!decided.empty()) {
    int vertex = decided.back();
    decided.pop_back();
    for (int source : sources[vertex]) {
      if (result[source] != UNKNOWN) continue;
      if (result[vertex] == LOSE) result[source] = WIN;
      else if (--openMoves[source] == 0) result[source] = LOSE;
      if (result[source] != UNKNOWN) decided.push_back(source);
    }
  }
  for (int vertex = 1; vertex <= n; vertex++) puts(result[vertex] == WIN ? "WIN" : "LOSE");
}
