// Each level is lost with one partner, which a binary search on the counts of red and green levels finds.
#include <algorithm>
#include <bitset>
#include <cmath>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

long long integerRoot(__int128 number) {
  // Floating point comes close, and the loops make it exact.
  __int128 root = sqrt((long double)number);
  while (root * root > number) root--;
  while ((root + 1) * (root + 1) <= number) root++;
  return root;
}

struct Colouring {
  string kind;
  long long d = 0, period = 0;
  vector<int> redsInPrefix{0};

  void read() {
    cin >> kind;
    if (kind == "BEATTY") cin >> d;
    if (kind != "PERIODIC") return;
    string word;
    cin >> word;
    period = word.size();
    for (char letter : word) redsInPrefix.push_back(redsInPrefix.back() + (letter == 'R'));
  }

  // R(h) of the editorial.
  long long reds(long long h) const {
    if (kind == "PERIODIC") return h / period * redsInPrefix[period] + redsInPrefix[h % period];
    if (kind == "BEATTY") return integerRoot((__int128(h + 1) * (h + 1) - 1) / d);
    // One level of each whole pair 2k, 2k + 1, and perhaps h itself, but not level 0.
    return (h + 1) / 2 + (h % 2 == 0 && bitset<64>(h).count() % 2 == 0) - 1;
  }

  long long greens(long long h) const { return h - reds(h); }
  bool isRed(long long h) const { return h > 0 && reds(h) > reds(h - 1); }

  // s(h): how many red levels up to h are their own partners.
  long long selfPaired(long long h) const {
    long long lead = 0;
    for (long long step = 0; step < period && step <= h; step++) {
      lead = max({lead, 2 * reds(step) - step, 2 * reds(h - step) - (h - step)});
    }
    return lead;
  }

  long long pairedReds(long long h) const { return reds(h) - selfPaired(h); }

  // The partner of level h if it is below the limit, and otherwise a number that is not below it.
  long long partner(long long h, long long limit) const {
    bool red = isRed(h);
    if (red && selfPaired(h) > selfPaired(h - 1)) return h;
    long long rank = red ? pairedReds(h) : greens(h);
    long long low = 0, high = limit;
    while (low < high) {
      long long middle = (low + high) / 2;
      if ((red ? greens(middle) : pairedReds(middle)) >= rank) high = middle;
      else low = middle + 1;
    }
    return low;
  }
};

int main() {
  int cases;
  cin >> cases;
  while (cases--) {
    Colouring colouring;
    colouring.read();
    long long x, y;
    cin >> x >> y;
    long long newY = colouring.partner(x, y), newX = colouring.partner(y, x);
    if (x + y > 0 && !colouring.isRed(x) && !colouring.isRed(y)) cout << "WINNING 0 0\n";
    else if (newY < y) cout << "WINNING " << x << ' ' << newY << '\n';
    else if (newX < x) cout << "WINNING " << newX << ' ' << y << '\n';
    else cout << "LOSING\n";
  }
}
