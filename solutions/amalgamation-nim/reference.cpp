// A lost position has the XOR 0 or 1, so only nine moves can win.
#include <algorithm>
#include <array>
#include <cstdio>
#include <vector>

using Heaps = std::array<long long, 3>;

bool isLost(Heaps heaps) {
  std::sort(heaps.begin(), heaps.end());
  auto [x, y, z] = heaps;
  bool isExceptional = x >= 2 && (x & y) <= 1;
  return (x ^ y ^ z) == (isExceptional ? 1 : 0);
}

// The heaps may be printed in any order.
std::vector<Heaps> movesToTry(const Heaps& heaps) {
  std::vector<Heaps> moves;
  for (int i = 0; i < 3; i++) {
    long long own = heaps[i], first = heaps[(i + 1) % 3], second = heaps[(i + 2) % 3];
    for (long long left : {first ^ second, first ^ second ^ 1}) {
      if (left < own) moves.push_back({left, first, second});
    }
    if (first >= 2 && second >= 2) moves.push_back({own, first + second, 0});
  }
  return moves;
}

int main() {
  int cases;
  scanf("%d", &cases);
  while (cases--) {
    Heaps heaps;
    for (long long& heap : heaps) scanf("%lld", &heap);
    std::vector<Heaps> moves = movesToTry(heaps);
    auto move = std::find_if(moves.begin(), moves.end(), isLost);
    if (move == moves.end()) puts("LOSING");
    else printf("WINNING %lld %lld %lld\n", (*move)[0], (*move)[1], (*move)[2]);
  }
}
