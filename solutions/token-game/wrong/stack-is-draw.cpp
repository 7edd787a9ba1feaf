#include <cstdio>
#include <vector>

enum Result { DRAW, WIN, LOSE };
const char* WORDS[] = {"DRAW", "WIN", "LOSE"};
std::vector<int> ends[200001];
Result result[200001];
bool isSeen[200001];

Result solve(int vertex) {
  if (isSeen[vertex]) return result[vertex];
  isSeen[vertex] = true;
  Result best = LOSE;
  for (int next : ends[vertex]) {
    Result left = solve(next);
    if (left == LOSE) best = WIN;
    if (left == DRAW && best == LOSE) best = DRAW;
  }
  return result[vertex] = best;
}

int main() {
  int n, m;
  scanf("%d %d", &n, &m);
  while (m--) {
    int u, v;
    scanf("%d %d", &u, &v);
    ends[u].push_back(v);
  }
  for (int vertex = 1; vertex <= n; vertex++) puts(WORDS[solve(vertex)]);
}
