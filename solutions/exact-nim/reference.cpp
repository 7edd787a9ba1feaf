// Lowers the k largest heaps to one size. For two of five heaps, a table of the lost positions finds the move.
#include <algorithm>
#include <array>
#include <cstdio>
#include <cstring>
#include <numeric>
#include <vector>

const int SIZE = 51, NONE = 100;
using Five = std::array<int, 5>;
using Heaps = std::vector<long long>;

// A move changes the sorted heaps at the first two of these places, and keeps the other three.
const Five SPLITS[10] = {{0, 1, 2, 3, 4}, {0, 2, 1, 3, 4}, {0, 3, 1, 2, 4}, {0, 4, 1, 2, 3}, {1, 2, 0, 3, 4},
                         {1, 3, 0, 2, 4}, {1, 4, 0, 2, 3}, {2, 3, 0, 1, 4}, {2, 4, 0, 1, 3}, {3, 4, 0, 1, 2}};

// leastSecond[x][y][z][c] is the least b for which x, y, z and some pair a <= b with a < c are lost.
char leastSecond[SIZE][SIZE][SIZE][SIZE];

char* rowOf(const Five& sorted, const Five& split) {
  return leastSecond[sorted[split[2]]][sorted[split[3]]][sorted[split[4]]];
}

// Returns nullptr if the position is lost.
const Five* winningSplit(const Five& sorted) {
  for (const Five& split : SPLITS) {
    if (rowOf(sorted, split)[sorted[split[0]]] < sorted[split[1]]) return &split;
  }
  return nullptr;
}

// Visits the sorted positions in lexicographic order, so a position comes after all that it can move to.
void fillTable(Five& sorted, int place) {
  if (place < 5) {
    int from = place == 0 ? 0 : sorted[place - 1];
    for (sorted[place] = from; sorted[place] < SIZE; sorted[place]++) fillTable(sorted, place + 1);
  } else if (winningSplit(sorted) == nullptr) {
    for (const Five& split : SPLITS) {
      char* row = rowOf(sorted, split);
      for (int c = sorted[split[0]] + 1; c < SIZE; c++) row[c] = std::min<int>(row[c], sorted[split[1]]);
    }
  }
}

// This function and the next make a winning move in sorted heaps, or return false if there is none.
bool moveTwoOfFive(Heaps& heaps) {
  static bool isFilled = false;
  Five sorted;
  if (!isFilled) {
    std::memset(leastSecond, NONE, sizeof leastSecond);
    fillTable(sorted, 0);
    isFilled = true;
  }
  std::copy(heaps.begin(), heaps.end(), sorted.begin());
  const Five* split = winningSplit(sorted);
  if (split == nullptr) return false;

  // The row first falls to b just after the a that belongs to it.
  const char* row = rowOf(sorted, *split);
  int b = row[sorted[(*split)[0]]], a = 0;
  while (row[a + 1] != b) a++;
  heaps[(*split)[0]] = a;
  heaps[(*split)[1]] = b;
  return true;
}

bool moveHalfOrMore(Heaps& heaps, int k) {
  int n = heaps.size();
  long long level = 2 * k == n ? heaps[0] : 0;
  if (heaps[n - k] == level) return false;
  std::fill(heaps.end() - k, heaps.end(), level);
  return true;
}

int main() {
  int cases;
  scanf("%d", &cases);
  while (cases--) {
    int n, k;
    scanf("%d %d", &n, &k);
    Heaps heaps(n), sorted(n);
    for (long long& heap : heaps) scanf("%lld", &heap);
    std::vector<int> order(n);
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(), [&](int i, int j) { return heaps[i] < heaps[j]; });
    for (int i = 0; i < n; i++) sorted[i] = heaps[order[i]];

    bool isWon = 2 * k >= n ? moveHalfOrMore(sorted, k) : moveTwoOfFive(sorted);
    if (!isWon) {
      puts("LOSING");
      continue;
    }
    for (int i = 0; i < n; i++) heaps[order[i]] = sorted[i];
    printf("WINNING");
    for (long long heap : heaps) printf(" %lld", heap);
    puts("");
  }
}
