// The lowest bits tell whether a position is lost. A winning move splits off a power of two.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

using Heaps = vector<long long>;

int lowestBit(long long heap) { return __builtin_ctzll(heap); }
int has(long long heap, int bit) { return heap >> bit & 1; }

// The nine steps of the editorial.
bool fourAreLost(Heaps heaps) {
  sort(heaps.begin(), heaps.end(), [](long long one, long long other) { return lowestBit(one) < lowestBit(other); });
  long long w = heaps[0], x = heaps[1], y = heaps[2], z = heaps[3];
  int a = lowestBit(w), b = lowestBit(x), c = lowestBit(y), d = lowestBit(z);
  auto ones = [&](int bit) { return has(w, bit) + has(x, bit) + has(y, bit) + has(z, bit); };

  if (a == d) return true;
  if (a == b) return false;
  if (b == d) return !has(w, d);
  if (b == c) return false;
  if (!has(w, b)) return false;
  for (int bit = b + 1; bit < c; bit++) {
    if (ones(bit) == 0) return false;
  }
  if (c == d) return !has(w, d) && !has(x, d);
  if (!has(w, c) || !has(x, c)) return false;
  for (int bit = c + 1; bit < d; bit++) {
    if (ones(bit) < 2) return false;
  }
  if (ones(d) < 4) return ones(d) == 1;  // z has this bit.
  int bit = d + 1;
  while (ones(bit) >= 3) bit++;
  return ones(bit) == 0;
}

bool isLost(const Heaps& heaps) {
  if (heaps.size() == 2) return heaps[0] % 2 == 1 && heaps[1] % 2 == 1;
  if (heaps.size() == 4) return fourAreLost(heaps);
  return lowestBit(heaps[0]) == lowestBit(heaps[1]) && lowestBit(heaps[1]) == lowestBit(heaps[2]);
}

// The heaps after a winning move, or no heaps if there is none.
Heaps winningMove(const Heaps& heaps) {
  int n = heaps.size();
  for (int split = 0; split < n; split++) {
    for (int thrown = 0; thrown < n; thrown++) {
      if (thrown == split) continue;
      for (long long part = 1; part < heaps[split]; part *= 2) {
        Heaps after = heaps;
        after[split] -= part;
        after[thrown] = part;
        if (isLost(after)) return after;
      }
    }
  }
  return {};
}

int main() {
  int cases;
  scanf("%d", &cases);
  while (cases--) {
    int n;
    scanf("%d", &n);
    Heaps heaps(n);
    for (long long& heap : heaps) scanf("%lld", &heap);
    Heaps after = winningMove(heaps);
    printf(after.empty() ? "LOSING" : "WINNING");
    for (long long heap : after) printf(" %lld", heap);
    puts("");
  }
}
