// Nim by the XOR of the heaps: O(n) a position.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

// Makes a winning move, or returns false if there is none.
bool makeWinningMove(std::vector<long long>& heaps, bool isMisere) {
  long long total = 0;
  int singles = 0, larger = 0;
  for (long long heap : heaps) {
    total ^= heap;
    if (heap == 1) singles++;
    if (heap > 1) larger++;
  }

  // Only here does misere play differ: the goal is to leave an odd number of single stones.
  if (isMisere && larger <= 1) {
    if (larger == 0 && singles % 2 == 1) return false;
    long long& largest = *std::max_element(heaps.begin(), heaps.end());
    largest = larger == 1 && singles % 2 == 0 ? 1 : 0;
    return true;
  }

  for (long long& heap : heaps) {
    if ((heap ^ total) < heap) {
      heap ^= total;
      return true;
    }
  }
  return false;
}

int main() {
  std::ios::sync_with_stdio(false);
  int positions;
  std::cin >> positions;
  while (positions--) {
    std::string play;
    int n;
    std::cin >> play >> n;
    std::vector<long long> heaps(n);
    for (long long& heap : heaps) std::cin >> heap;
    if (makeWinningMove(heaps, play == "MISERE")) {
      std::cout << "WINNING";
      for (long long heap : heaps) std::cout << ' ' << heap;
      std::cout << '\n';
    } else {
      std::cout << "LOSING\n";
    }
  }
}
