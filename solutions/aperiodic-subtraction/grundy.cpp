// The value of a heap is read from its greedy sum of Fibonacci numbers.
#include <cstdio>
#include <vector>

const int LAST = 88;  // F(88) is the first Fibonacci number above 10^18.
long long fibonacci[LAST + 1] = {0, 1};

bool isCold(long long heap) {
  if (heap == 0) return true;
  for (int index = LAST;; index--) {
    if (fibonacci[index] <= heap) heap -= fibonacci[index];
    // The last term is 2, 5, 13, ... exactly when its index is odd.
    if (heap == 0) return index % 2 == 1;
  }
}

int valueOf(long long heap) {
  if (isCold(heap)) return 0;
  return isCold(heap - 1) ? 1 : 2;
}

// Requires: value < valueOf(heap). Then some take that fits the heap gives this value.
long long optionWithValue(long long heap, int value) {
  for (int index = 3;; index += 2) {
    long long left = heap - (fibonacci[index] - 1);
    if (valueOf(left) == value) return left;
  }
}

int main() {
  for (int index = 2; index <= LAST; index++) fibonacci[index] = fibonacci[index - 1] + fibonacci[index - 2];

  int cases;
  scanf("%d", &cases);
  while (cases--) {
    int n, total = 0;
    scanf("%d", &n);
    std::vector<long long> heaps(n);
    std::vector<int> values(n);
    for (int i = 0; i < n; i++) {
      scanf("%lld", &heaps[i]);
      values[i] = valueOf(heaps[i]);
      total ^= values[i];
    }
    if (total == 0) {
      puts("LOSING");
      continue;
    }
    int chosen = 0;
    while ((values[chosen] ^ total) > values[chosen]) chosen++;
    heaps[chosen] = optionWithValue(heaps[chosen], values[chosen] ^ total);
    printf("WINNING");
    for (long long heap : heaps) printf(" %lld", heap);
    puts("");
  }
}
