// Retrograde analysis: work backwards from the vertices that have no move.
#include <cstdio>
#include <vector>

enum Result { DRAW, WIN, LOSE };
const char* WORDS[] = {"DRAW", "WIN", "LOSE"};

int main() {
  int n, m;
  scanf("%d %d", &n, &m);
  std::vector<std::vector<int>> sources(n + 1);
  // The moves of each vertex that are not yet known to lose.
  std::vector<int> openMoves(n + 1, 0);
  while (m--) {
    int u, v;
    scanf("%d %d", &u, &v);
    sources[v].push_back(u);
    openMoves[u]++;
  }

  std::vector<Result> result(n + 1, DRAW);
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
      if (result[source] != DRAW) continue;
      if (result[vertex] == LOSE) result[source] = WIN;
      else if (--openMoves[source] == 0) result[source] = LOSE;
      if (result[source] != DRAW) decided.push_back(source);
    }
  }
  for (int vertex = 1; vertex <= n; vertex++) puts(WORDS[result[vertex]]);
}
