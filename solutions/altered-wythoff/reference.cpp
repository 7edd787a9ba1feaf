// Sweeps the columns, and finds the lost cells of each from those of the columns before it.
#include <algorithm>
#include <cstdio>
#include <numeric>
#include <vector>
using namespace std;

// A union-find that gives the first number, from a given one upward, that is not taken yet.
struct FreeNumbers {
  vector<int> next;
  explicit FreeNumbers(int size) : next(size) { iota(next.begin(), next.end(), 0); }
  int firstFrom(int number) {
    while (next[number] != number) number = next[number] = next[next[number]];
    return number;
  }
  void take(int number) {
    if (next[number] == number) next[number] = number + 1;
  }
};

const int MARKED_COLUMNS = 101;

void solve() {
  int x, y, k;
  scanf("%d %d %d", &x, &y, &k);
  // The last list stays empty, and stands for every later column.
  vector<vector<int>> markedP(MARKED_COLUMNS + 1), markedN(MARKED_COLUMNS + 1);
  bool startIsMarked = false;
  while (k--) {
    int u, v;
    char mark;
    scanf("%d %d %c", &u, &v, &mark);
    (mark == 'P' ? markedP : markedN)[u].push_back(v);
    if (u == x && v == y) startIsMarked = true;
  }
  if (startIsMarked) {
    puts("LOSING");
    return;
  }

  // Each earlier lost cell blocks at most two cells of a column. The diagonal v - u has the number v - u + x.
  FreeNumbers rows(2 * x + 1000), diagonals(3 * x + 1000);
  vector<int> lost;
  for (int u = 0; u <= x; u++) {
    const vector<int>& forbidden = markedN[min(u, MARKED_COLUMNS)];
    int lowest = 0;
    while (true) {
      int row = rows.firstFrom(lowest);
      lowest = diagonals.firstFrom(row - u + x) + u - x;
      if (lowest != row) continue;
      if (find(forbidden.begin(), forbidden.end(), row) == forbidden.end()) break;
      lowest++;
    }

    lost = markedP[min(u, MARKED_COLUMNS)];
    if (lost.empty() || lowest < *min_element(lost.begin(), lost.end())) lost.push_back(lowest);
    for (int v : lost) {
      bool inReach = u == x ? v < y : v == y || v - u == y - x;
      if (inReach) {
        printf("WINNING %d %d\n", u, v);
        return;
      }
      rows.take(v);
      diagonals.take(v - u + x);
    }
  }
  puts("LOSING");
}

int main() {
  int cases;
  scanf("%d", &cases);
  while (cases--) solve();
}
