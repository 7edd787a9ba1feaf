// Counts how often each step fits, and plays Nim or Wythoff's game on the two counts.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <string>
#include <utility>

using Counts = std::pair<long long, long long>;

// n times the golden ratio, rounded down. Floating point gives only a first guess of the root.
long long timesGolden(long long n) {
  __int128 square = (__int128)5 * n * n;
  __int128 root = std::sqrt((long double)square);
  while (root * root > square) root--;
  while ((root + 1) * (root + 1) <= square) root++;
  return (n + root) / 2;
}

// The one count that makes a lost pair with this one.
long long partnerOf(long long count) {
  long long n = timesGolden(count + 1) - count - 1;
  return timesGolden(n) == count ? count + n : n;
}

// The lost pair to move to. A pair that is already lost stays as it is.
Counts lostPair(bool isNim, long long a, long long b) {
  if (isNim) return {std::min(a, b), std::min(a, b)};
  if (b >= partnerOf(a)) return {a, partnerOf(a)};
  if (a >= partnerOf(b)) return {partnerOf(b), b};
  long long take = std::min(a, b) - timesGolden(std::abs(a - b));
  return {a - take, b - take};
}

int main() {
  int cases;
  std::cin >> cases;
  while (cases--) {
    std::string kind;
    long long p1, q1, p2, q2, x, y;
    std::cin >> kind >> p1 >> q1 >> p2 >> q2 >> x >> y;
    long long determinant = p1 * q2 - q1 * p2;
    long long a = ((__int128)x * q2 - (__int128)y * p2) / determinant;
    long long b = ((__int128)y * p1 - (__int128)x * q1) / determinant;
    auto [c, d] = lostPair(kind == "NIM", a, b);
    if (c == a && d == b) {
      std::cout << "LOSING\n";
      continue;
    }
    x -= (a - c) * p1 + (b - d) * p2;
    y -= (a - c) * q1 + (b - d) * q2;
    std::cout << "WINNING " << x << ' ' << y << '\n';
  }
}
