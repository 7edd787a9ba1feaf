// Each query marks a vertex, and counts its marked neighbours by looking at all of them.
#include <cstdio>
#include <vector>
int main() {
  int n, q;
  if (scanf("%d %d", &n, &q) != 2) return 1;
  std::vector<std::vector<int>> next(n + 1);
  for (int left = n - 1, u, v; left-- > 0 && scanf("%d %d", &u, &v) == 2;) next[u].push_back(v), next[v].push_back(u);
  std::vector<char> isMarked(n + 1);
  for (int vertex; scanf("%d", &vertex) == 1;) {
    isMarked[vertex] = true;
    int marked = 0;
    for (int other : next[vertex]) marked += isMarked[other];
    printf("%d\n", marked);
  }
}
