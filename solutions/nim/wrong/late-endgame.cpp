#include <iostream>
#include <string>
#include <vector>

int main() {
  int positions;
  std::cin >> positions;
  while (positions--) {
    std::string play;
    int n;
    std::cin >> play >> n;
    std::vector<long long> heaps(n);
    long long total = 0;
    bool onlySingles = true;
    for (long long& heap : heaps) {
      std::cin >> heap;
      total ^= heap;
      if (heap > 1) onlySingles = false;
    }
    if (play == "MISERE" && onlySingles) total = 1 - total;
    if (total == 0) {
      std::cout << "LOSING\n";
      continue;
    }
    int i = 0;
    while ((heaps[i] ^ total) > heaps[i]) i++;
    heaps[i] ^= total;
    std::cout << "WINNING";
    for (long long heap : heaps) std::cout << ' ' << heap;
    std::cout << '\n';
  }
}
