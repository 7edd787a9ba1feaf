// A formula for one or two heaps, and a table of all smaller positions for more.
#include <algorithm>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <vector>

using Heaps = std::vector<long long>;

// The best of the moves offered so far.
struct Move {
  long long margin = LLONG_MIN, left = 0;
  int place = 0;

  void offer(long long newMargin, int newPlace, long long newLeft) {
    if (newMargin > margin) *this = {newMargin, newLeft, newPlace};
  }
};

long long marginOfTwo(long long x, long long y, long long bonus) {
  if (x < y) std::swap(x, y);
  if (x <= 1) return x == y ? -bonus : 1 + bonus;
  if (y == 0) return x - 1 + std::abs(bonus + 1);
  if (y == 1) return x - 1 + std::abs(bonus);
  if (x == y) return 1 - std::abs(bonus + 1);
  return x - y + std::abs(std::abs(bonus + 1) - 1);
}

Move byFormula(const Heaps& heaps, long long bonus) {
  Move best;
  int n = heaps.size();
  for (int i = 0; i < n; i++) {
    long long other = n == 2 ? heaps[1 - i] : 0;
    for (long long left : {0LL, 1LL, other}) {
      if (left < heaps[i]) best.offer(heaps[i] - left - marginOfTwo(left, other, bonus), i, left);
    }
  }
  return best;
}

Move byTable(const Heaps& heaps, long long bonus) {
  // A position has the index now[0] * stride[0] + now[1] * stride[1] + ...
  int n = heaps.size();
  std::vector<int> stride(n + 1, 1), now(n, 0);
  for (int i = 0; i < n; i++) stride[i + 1] = stride[i] * (heaps[i] + 1);
  int size = stride[n];

  // The largest -stones - margin on each open line. The heaps before heap i say which of its lines a position is on.
  std::vector<Heaps> bestOnLine(n);
  for (int i = 0; i < n; i++) {
    if (heaps[i] > 0) bestOnLine[i].resize(stride[i]);
  }

  std::vector<long long> margins(size);
  for (int index = 0; index < size; index++) {
    long long stones = 0, bestOption = LLONG_MIN;
    for (int i = 0, line = 0; i < n; line += now[i] * stride[i], i++) {
      stones += now[i];
      if (now[i] > 0) bestOption = std::max(bestOption, bestOnLine[i][line]);
    }
    margins[index] = index == 0 ? -bonus : stones + bestOption;

    long long asOption = -stones - margins[index];
    for (int i = 0, line = 0; i < n; line += now[i] * stride[i], i++) {
      if (heaps[i] > 0 && (now[i] == 0 || asOption > bestOnLine[i][line])) bestOnLine[i][line] = asOption;
    }
    // Go to the next position, as a counter does.
    for (int i = 0; i < n && ++now[i] > heaps[i]; i++) now[i] = 0;
  }

  Move best;
  for (int i = 0; i < n; i++) {
    for (int take = 1; take <= heaps[i]; take++) {
      best.offer(take - margins[size - 1 - take * stride[i]], i, heaps[i] - take);
    }
  }
  return best;
}

int main() {
  int cases;
  scanf("%d", &cases);
  while (cases--) {
    long long bonus;
    int n;
    scanf("%lld %d", &bonus, &n);
    Heaps heaps(n);
    for (long long& heap : heaps) scanf("%lld", &heap);
    Move best = n <= 2 ? byFormula(heaps, bonus) : byTable(heaps, bonus);
    heaps[best.place] = best.left;
    printf("%lld", best.margin);
    for (long long heap : heaps) printf(" %lld", heap);
    puts("");
  }
}
