#include <cstdio>
#include <vector>

enum Result { DRAW, WIN, LOSE };
const char* WORDS[] = {"DRAW", "WIN", "LOSE"};
std::vector<int> ends[200001];
Result result[200001];

int main() {
  int n, m;
  scanf("%d %d", &n, &m);
  while (m--) {
    int u, v;
    scanf("%d %d", &u, &v);
    ends[u].push_back(v);
  }
  for (bool hasChanged = true; hasChanged;) {
    hasChanged = false;
    for (int vertex = 1; vertex <= n; vertex++) {
      if (result[vertex] != DRAW) continue;
      Result best = LOSE;
      for (int next : ends[vertex]) {
        if (result[next] == LOSE) best = WIN;
        if (result[next] == DRAW && best == LOSE) best = DRAW;
      }
      result[vertex] = best;
      if (best != DRAW) hasChanged = true;
    }
  }
  for (int vertex = 1; vertex <= n; vertex++) puts(WORDS[result[vertex]]);
}
