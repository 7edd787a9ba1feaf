// Counts the different values of each case, and clears its whole table between cases.
#include <cstdio>
#include <cstring>
int seen[1000001];
int main() {
  int cases, n;
  if (scanf("%d", &cases) != 1) return 1;
  while (scanf("%d", &n) == 1) {
    memset(seen, 0, sizeof seen);
    int different = 0;
    for (int value; n-- > 0 && scanf("%d", &value) == 1;) different += seen[value]++ == 0;
    printf("%d\n", different);
  }
}
