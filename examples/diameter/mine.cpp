// Wrong: it takes the longest path to pass through vertex 1.
#include <algorithm>
#include <cstdio>
#include <vector>

std::vector<int> near[100001];

int height(int vertex, int parent) {
  int highest = 0;
  for (int other : near[vertex])
    if (other != parent) highest = std::max(highest, 1 + height(other, vertex));
  return highest;
}

int main() {
  int n;
  scanf("%d", &n);
  for (int u, v; scanf("%d %d", &u, &v) == 2;) near[u].push_back(v), near[v].push_back(u);
  std::vector<int> branches{0, 0};
  for (int other : near[1]) branches.push_back(1 + height(other, 1));
  std::sort(branches.rbegin(), branches.rend());
  printf("%d\n", branches[0] + branches[1]);
}
