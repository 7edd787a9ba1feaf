// Grundy values come from a table while a < 64, and are a + b + c from there on.
#include <cstdint>
#include <cstdio>
#include <vector>
using namespace std;

const int LAYERS = 64, SIDE = 128, WORDS = 5;

// A set of values below 320, with a bit for each.
struct Values {
  uint64_t words[WORDS] = {};
  void add(int value) { words[value / 64] |= uint64_t(1) << (value % 64); }
  void addAll(const Values& other) {
    for (int i = 0; i < WORDS; i++) words[i] |= other.words[i];
  }
  int mex() const {
    int i = 0;
    while (~words[i] == 0) i++;
    return 64 * i + __builtin_ctzll(~words[i]);
  }
};

short table[LAYERS][SIDE][SIDE];
Values options[SIDE][SIDE];  // Carried from each a to the next.

void fillTable() {
  for (int a = 0; a < LAYERS; a++) {
    vector<Values> sameB(SIDE), sameC(SIDE);
    for (int b = 0; b < SIDE; b++) {
      for (int c = 0; c < SIDE; c++) {
        options[b][c].addAll(sameB[b]);
        options[b][c].addAll(sameC[c]);
        int value = table[a][b][c] = options[b][c].mex();
        options[b][c].add(value);
        sameB[b].add(value);
        sameC[c].add(value);
      }
    }
  }
}

struct Board {
  long long a;
  int b, c;
  long long value() const { return a < LAYERS ? table[a][b][c] : a + b + c; }
};

// The auxiliary heap that gives the wanted value beside b and c, or -1.
long long auxiliaryFor(long long wanted, int b, int c) {
  if (wanted - b - c >= LAYERS) return wanted - b - c;
  for (int a = 0; a < LAYERS; a++) {
    if (table[a][b][c] == wanted) return a;
  }
  return -1;
}

// The wanted value is below the board's own, so some move reaches it.
Board moveTo(long long wanted, const Board& board) {
  for (int b = 0; b <= board.b; b++) {
    // If b is lowered, c must stay.
    for (int c = b < board.b ? board.c : 0; c <= board.c; c++) {
      long long a = auxiliaryFor(wanted, b, c);
      if (a >= 0 && a <= board.a) return {a, b, c};
    }
  }
  return board;
}

int main() {
  fillTable();
  int cases;
  scanf("%d", &cases);
  while (cases--) {
    int m;
    scanf("%d", &m);
    vector<Board> boards(m);
    long long total = 0;
    for (Board& board : boards) {
      scanf("%lld %d %d", &board.a, &board.b, &board.c);
      total ^= board.value();
    }
    if (total == 0) {
      puts("LOSING");
      continue;
    }
    int i = 0;
    while ((boards[i].value() ^ total) > boards[i].value()) i++;
    Board after = moveTo(boards[i].value() ^ total, boards[i]);
    printf("WINNING %d %lld %d %d\n", i + 1, after.a, after.b, after.c);
  }
}
