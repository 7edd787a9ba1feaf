// Makes the count of every bit a multiple of k + 1, from the highest bit down.
#include <cstdio>
#include <vector>

int main() {
  int cases;
  scanf("%d", &cases);
  while (cases--) {
    int n, k;
    scanf("%d %d", &n, &k);
    std::vector<long long> heaps(n);
    for (long long& heap : heaps) scanf("%lld", &heap);

    // A heap that has lost a higher bit may have any lower bits.
    std::vector<char> isLowered(n, false);
    int lowered = 0;
    for (long long bit = 1LL << 59; bit > 0; bit /= 2) {
      int count = 0;
      for (int i = 0; i < n; i++) {
        if (isLowered[i]) heaps[i] &= ~bit;
        if (heaps[i] & bit) count++;
      }
      int extra = count % (k + 1), missing = k + 1 - extra;
      if (lowered >= missing) {
        for (int i = 0; missing > 0; i++) {
          if (!isLowered[i]) continue;
          heaps[i] |= bit;
          missing--;
        }
      } else {
        for (int i = 0; extra > 0; i++) {
          if (!(heaps[i] & bit)) continue;
          heaps[i] &= ~bit;
          isLowered[i] = true;
          lowered++;
          extra--;
        }
      }
    }

    // If no heap had to change, the position was balanced.
    if (lowered == 0) {
      puts("LOSING");
      continue;
    }
    printf("WINNING");
    for (long long heap : heaps) printf(" %lld", heap);
    puts("");
  }
}
