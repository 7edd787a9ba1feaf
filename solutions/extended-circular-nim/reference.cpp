// Six and eight heaps fall into classes, each with a simple rule. Seven heaps need a greedy fill.
#include <algorithm>
#include <cstdio>
#include <string>
#include <vector>
using namespace std;

using Heaps = vector<long long>;
using Family = vector<string>;

// A way to go round the circle: the places of the heaps a, b, c and so on.
using Reading = vector<int>;

vector<Reading> readings(int n) {
  vector<Reading> all;
  for (int start = 0; start < n; start++) {
    for (int step : {1, n - 1}) {
      Reading reading(n);
      for (int i = 0; i < n; i++) reading[i] = (start + i * step) % n;
      all.push_back(reading);
    }
  }
  return all;
}

Heaps inOrder(const Heaps& heaps, const Reading& reading) {
  Heaps ordered;
  for (int place : reading) ordered.push_back(heaps[place]);
  return ordered;
}

// The greedy fill: takes each pattern in turn, as often as the heaps allow, and gives the sum of what it took.
Heaps greedyFill(const Heaps& heaps, const Family& patterns) {
  int n = heaps.size();
  Heaps sum(n);
  for (const string& pattern : patterns) {
    long long times = *max_element(heaps.begin(), heaps.end());
    for (int i = 0; i < n; i++) {
      if (pattern[i] == '1') times = min(times, heaps[i] - sum[i]);
    }
    for (int i = 0; i < n; i++) {
      if (pattern[i] == '1') sum[i] += times;
    }
  }
  return sum;
}

// With seven heaps the steps are 1 and 2. A fill never makes a heap larger.
bool isMove(const Heaps& heaps, const Heaps& after, int k) {
  if (after == heaps) return false;
  for (int step : {1, 2}) {
    for (int start = 0; start < 7; start++) {
      Heaps moved = heaps;
      for (int i = 0; i < k; i++) moved[(start + i * step) % 7] = after[(start + i * step) % 7];
      if (moved == after) return true;
    }
  }
  return false;
}

// Every sum of the patterns is lost, so a fill only has to be a legal move.
Heaps moveOnSeven(const Heaps& heaps, int k) {
  Family patterns = k == 4 ? Family{"0010011", "0011001", "1111111"} : Family{"0110111", "0111011"};
  for (const Reading& reading : readings(7)) {
    do {
      Heaps sum = greedyFill(inOrder(heaps, reading), patterns), after(7);
      for (int i = 0; i < 7; i++) after[reading[i]] = sum[i];
      if (isMove(heaps, after, k)) return after;
    } while (next_permutation(patterns.begin(), patterns.end()));
  }
  return heaps;
}

// Heap i is in class i % classes. Lowers each class to its smallest heap.
Heaps level(Heaps heaps, int classes) {
  int m = heaps.size();
  for (int i = 0; i < m; i++) {
    for (int j = i % classes; j < m; j += classes) heaps[i] = min(heaps[i], heaps[j]);
  }
  return heaps;
}

// A Nim move in each class whose XOR is above the wanted one.
Heaps lowerXors(Heaps heaps, int classes, long long wanted) {
  int m = heaps.size();
  for (int first = 0; first < classes; first++) {
    long long change = wanted;
    for (int i = first; i < m; i += classes) change ^= heaps[i];
    for (int i = first; i < m; i += classes) {
      if ((heaps[i] ^ change) >= heaps[i]) continue;
      heaps[i] ^= change;
      break;
    }
  }
  return heaps;
}

// The heaps after a winning move, or the same heaps if there is none.
Heaps winningMove(const Heaps& heaps, int k, int secondStep) {
  int m = heaps.size();
  if (m == 7) return moveOnSeven(heaps, k);
  if (k == 6) return level(heaps, 2);
  if (k == m / 2) return level(heaps, m / 2);
  if (secondStep == 3) return lowerXors(heaps, 2, 0);
  return lowerXors(heaps, 3, min({heaps[0] ^ heaps[3], heaps[1] ^ heaps[4], heaps[2] ^ heaps[5]}));
}

int main() {
  int cases;
  scanf("%d", &cases);
  while (cases--) {
    int m, k, stepCount, firstStep, secondStep;
    scanf("%d %d %d %d %d", &m, &k, &stepCount, &firstStep, &secondStep);
    Heaps heaps(m);
    for (long long& heap : heaps) scanf("%lld", &heap);
    Heaps after = winningMove(heaps, k, secondStep);
    if (after == heaps) {
      puts("LOSING");
      continue;
    }
    printf("WINNING");
    for (long long heap : after) printf(" %lld", heap);
    puts("");
  }
}
