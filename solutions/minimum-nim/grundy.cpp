// Minimum Nim by Grundy values: O((q / p) log a) for a heap of a stones.
#include <iostream>
#include <vector>

long long p, q;

// What the smallest move leaves: (q - p) * heap / q, rounded down. Quotient and remainder are multiplied apart, so that nothing overflows.
long long mostLeft(long long heap) { return heap / q * (q - p) + heap % q * (q - p) / q; }

// The value of a heap is the number of smallest moves that empty it.
int value(long long heap) {
  int moves = 0;
  for (; heap > 0; heap = mostLeft(heap)) moves++;
  return moves;
}

int main() {
  int positions;
  std::cin >> positions;
  while (positions--) {
    int n;
    std::cin >> p >> q >> n;
    std::vector<long long> heaps(n);
    std::vector<int> values(n);
    int total = 0;
    for (int i = 0; i < n; i++) {
      std::cin >> heaps[i];
      values[i] = value(heaps[i]);
      total ^= values[i];
    }
    if (total == 0) {
      std::cout << "LOSING\n";
      continue;
    }

    int chosen = 0;
    while ((values[chosen] ^ total) > values[chosen]) chosen++;
    // Each smallest move lowers the value by 1, and one large move does the work of several.
    const int target = values[chosen] ^ total;
    for (int now = values[chosen]; now > target; now--) heaps[chosen] = mostLeft(heaps[chosen]);

    std::cout << "WINNING";
    for (long long heap : heaps) std::cout << ' ' << heap;
    std::cout << '\n';
  }
}
