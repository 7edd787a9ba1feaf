// Counts groups. Paths are never shortened, and the larger group is not kept on top.
#include <cstdio>
#include <vector>
int main() {
  int n, m;
  if (scanf("%d %d", &n, &m) != 2) return 1;
  std::vector<int> above(n + 1);
  auto top = [&](int member) {
    while (above[member] != 0) member = above[member];
    return member;
  };
  int groups = n;
  for (int one, other; m-- > 0 && scanf("%d %d", &one, &other) == 2;) {
    one = top(one);
    other = top(other);
    if (one == other) continue;
    above[one] = other;
    groups--;
  }
  printf("%d\n", groups);
}
