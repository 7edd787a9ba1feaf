// Adds the heaps digit by digit without carries. A winning move makes every sum 0.
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
  int cases;
  scanf("%d", &cases);
  while (cases--) {
    int n, length;
    scanf("%d %d", &n, &length);
    std::vector<long long> radix(length), placeValue(length + 1, 1), heaps(n);
    for (int i = 0; i < length; i++) {
      scanf("%lld", &radix[i]);
      placeValue[i + 1] = placeValue[i] * radix[i];
    }
    for (long long& heap : heaps) scanf("%lld", &heap);
    auto digitOf = [&](long long heap, int i) { return heap / placeValue[i] % radix[i]; };

    std::vector<long long> sums(length, 0);
    int top = -1;
    for (int i = 0; i < length; i++) {
      for (long long heap : heaps) sums[i] = (sums[i] + digitOf(heap, i)) % radix[i];
      if (sums[i] != 0) top = i;
    }
    if (top < 0) {
      puts("LOSING");
      continue;
    }

    // Lower the top digit in as many heaps as it takes.
    int last = -1;
    while (sums[top] > 0) {
      last++;
      long long amount = std::min(sums[top], digitOf(heaps[last], top));
      heaps[last] -= amount * placeValue[top];
      sums[top] -= amount;
    }
    // The last of them is already smaller than it was, so its lower digits are free to choose.
    for (int i = 0; i < top; i++) {
      long long digit = digitOf(heaps[last], i);
      long long wanted = (digit - sums[i] + radix[i]) % radix[i];
      heaps[last] += (wanted - digit) * placeValue[i];
    }
    printf("WINNING");
    for (long long heap : heaps) printf(" %lld", heap);
    puts("");
  }
}
