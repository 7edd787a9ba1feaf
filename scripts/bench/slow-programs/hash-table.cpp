// Counts the different values with the library's hash table.
#include <cstdio>
#include <unordered_set>
int main() {
  int n;
  if (scanf("%d", &n) != 1) return 1;
  std::unordered_set<int> seen;
  for (int value; scanf("%d", &value) == 1;) seen.insert(value);
  printf("%zu\n", seen.size());
}
