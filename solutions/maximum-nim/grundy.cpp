// A heap has the value of the heap just below its options, until the largest take rises.
#include <cstdio>
#include <vector>

// The largest t with t * q < p * heap. The product needs 128 bits. Requires: heap >= 1.
long long largestTake(long long heap, int p, int q) { return ((__int128)p * heap - 1) / q; }

long long valueOf(long long heap, int p, int q) {
  while (heap > 1) {
    long long take = largestTake(heap, p, q);
    if (take > largestTake(heap - 1, p, q)) return take;
    heap -= take + 1;
  }
  return 0;
}

// Starts where the value first appears, and follows it up until one move can reach it.
long long optionWithValue(long long heap, long long value, int p, int q) {
  long long lowest = heap - largestTake(heap, p, q);
  long long left = (__int128)q * value / p + 1;
  while (left < lowest) left = ((__int128)q * left + q - p - 1) / (q - p);
  return left;
}

int main() {
  int cases;
  scanf("%d", &cases);
  while (cases--) {
    int p, q, n;
    scanf("%d %d %d", &p, &q, &n);
    std::vector<long long> heaps(n), values(n);
    long long total = 0;
    for (int i = 0; i < n; i++) {
      scanf("%lld", &heaps[i]);
      values[i] = valueOf(heaps[i], p, q);
      total ^= values[i];
    }
    if (total == 0) {
      puts("LOSING");
      continue;
    }
    int chosen = 0;
    while ((values[chosen] ^ total) > values[chosen]) chosen++;
    heaps[chosen] = optionWithValue(heaps[chosen], values[chosen] ^ total, p, q);
    printf("WINNING");
    for (long long heap : heaps) printf(" %lld", heap);
    puts("");
  }
}
