// Each game has its own rule for lost positions, and a few candidates for a winning move.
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

long long smallest(const Heaps& heaps) { return *min_element(heaps.begin(), heaps.end()); }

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

vector<Heaps> fillsInEveryOrder(const Heaps& heaps, const vector<Family>& families) {
  vector<Heaps> all;
  for (Family patterns : families) {
    sort(patterns.begin(), patterns.end());
    do {
      all.push_back(greedyFill(heaps, patterns));
    } while (next_permutation(patterns.begin(), patterns.end()));
  }
  return all;
}

long long xorOf(const Heaps& heaps) {
  long long total = 0;
  for (long long heap : heaps) total ^= heap;
  return total;
}

// The editorial's table of conditions, for one reading.
bool meetsCondition(Heaps heaps, int k) {
  int n = heaps.size();
  long long low = smallest(heaps);
  if (k == 1) return xorOf(heaps) == 0;
  if (k == n - 1) return heaps == Heaps(n, low);
  if (k == n) return heaps == Heaps(n, 0);
  heaps.resize(8);
  long long a = heaps[0], b = heaps[1], c = heaps[2], d = heaps[3];
  long long e = heaps[4], f = heaps[5], g = heaps[6], h = heaps[7];
  if (n == 4) return a == c && b == d;
  if (n == 5 && k == 2) return b == e && a + b == c + d && b == low;
  if (n == 5) return a == 0 && b == e && b == c + d;
  if (n == 6 && k == 3) return a - d == e - b && a - d == c - f;
  if (n == 6) return (a ^ c ^ e) == 0 && d - a == b - e && d - a == f - c && d >= a;
  return a == 0 && b == h && b == c + d && b == f + g && e == min(b, c + g);
}

bool isLost(const Heaps& heaps, int k) {
  for (const Reading& reading : readings(heaps.size())) {
    if (meetsCondition(inOrder(heaps, reading), k)) return true;
  }
  return false;
}

bool isMove(const Heaps& heaps, const Heaps& after, int k) {
  int n = heaps.size();
  for (int i = 0; i < n; i++) {
    if (after[i] < 0 || after[i] > heaps[i]) return false;
  }
  if (after == heaps) return false;
  for (int start = 0; start < n; start++) {
    Heaps moved = heaps;
    for (int i = start; i < start + k; i++) moved[i % n] = after[i % n];
    if (moved == after) return true;
  }
  return false;
}

// The positions to try in one reading.
vector<Heaps> candidates(const Heaps& heaps, int k) {
  int n = heaps.size();
  if (k == 1) {
    Heaps after = heaps;
    after[0] ^= xorOf(heaps);
    return {after};
  }
  if (k == n - 1) return {Heaps(n, smallest(heaps))};
  if (k == n) return {Heaps(n, 0)};
  if (n == 4) return {greedyFill(heaps, {"1010", "0101"})};
  if (n == 5 && k == 2) return fillsInEveryOrder(heaps, {Family{"11111", "10100", "10010"}});
  if (n == 5) return fillsInEveryOrder(heaps, {Family{"01101", "01011"}});
  if (n == 6 && k == 3) return fillsInEveryOrder(heaps, {Family{"100100", "010010", "001001", "101010"}});
  if (n == 8) {
    return fillsInEveryOrder(heaps, {{"01101101", "01011011", "01010101"}, {"01101101", "01011011", "01101011"}});
  }
  // Six heaps and k = 4: a and b stay, and the new e fixes the rest.
  long long a = heaps[0], b = heaps[1];
  vector<Heaps> all;
  for (long long e : {b, heaps[4], a + b - heaps[3], a ^ heaps[2]}) {
    if (e >= 0 && e <= b) all.push_back({a, b, a ^ e, a + b - e, e, (a ^ e) + b - e});
  }
  return all;
}

// The heaps after a winning move, or no heaps if there is none.
Heaps winningMove(const Heaps& heaps, int k) {
  int n = heaps.size();
  for (const Reading& reading : readings(n)) {
    Heaps ordered = inOrder(heaps, reading);
    for (const Heaps& target : candidates(ordered, k)) {
      if (!isMove(ordered, target, k) || !isLost(target, k)) continue;
      Heaps after(n);
      for (int i = 0; i < n; i++) after[reading[i]] = target[i];
      return after;
    }
  }
  return {};
}

int main() {
  int cases;
  scanf("%d", &cases);
  while (cases--) {
    int n, k;
    scanf("%d %d", &n, &k);
    Heaps heaps(n);
    for (long long& heap : heaps) scanf("%lld", &heap);
    Heaps after = winningMove(heaps, k);
    printf(after.empty() ? "LOSING" : "WINNING");
    for (long long heap : after) printf(" %lld", heap);
    puts("");
  }
}
