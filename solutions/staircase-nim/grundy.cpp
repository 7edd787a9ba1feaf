// The game is Nim on the odd steps.
#include <cstdio>

int main() {
  int cases;
  scanf("%d", &cases);
  while (cases--) {
    int n, total = 0;
    scanf("%d", &n);
    for (int step = 1; step <= n; step++) {
      int coins;
      scanf("%d", &coins);
      if (step % 2 == 1) total ^= coins;
    }
    puts(total != 0 ? "First" : "Second");
  }
}
