// Guesses the new smallest heap, and builds a lost position on top of it by a greedy fill.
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
Heaps greedyFill(const Heaps& heaps, const Family& patterns, long long setAside) {
  int n = heaps.size();
  Heaps sum(n, setAside);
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

bool isLost(const Heaps& heaps) {
  for (const Reading& reading : readings(7)) {
    Heaps named = inOrder(heaps, reading);
    long long a = named[0], b = named[1], c = named[2], d = named[3], e = named[4], f = named[5], g = named[6];
    if (a != smallest(heaps)) continue;
    if (a == 0 && b == 0 && c == g && c == d + e + f) return true;
    if (named == Heaps(7, a)) return true;
    if (a == b && c == g && d == f && a + c == d + e && 0 < a && a < e) return true;
    if (a == f && b + c == d + e && d + e == g + a && a < min(b, e) && a < max(c, d)) return true;
  }
  return false;
}

bool isMove(const Heaps& heaps, const Heaps& after) {
  int n = heaps.size();
  for (int i = 0; i < n; i++) {
    if (after[i] < 0 || after[i] > heaps[i]) return false;
  }
  if (after == heaps) return false;
  for (int start = 0; start < n; start++) {
    Heaps moved = heaps;
    for (int i = start; i < start + 4; i++) moved[i % n] = after[i % n];
    if (moved == after) return true;
  }
  return false;
}

const vector<Family> FAMILIES = {
    {"0011001", "0010101", "0010011"},
    {"0010101", "0011011"},
    {"0100101", "0011001", "0101001", "0010101"},
};

// The positions to try in one reading.
vector<Heaps> candidates(const Heaps& heaps) {
  long long low = smallest(heaps), c = heaps[2], d = heaps[3], e = heaps[4], g = heaps[6];
  vector<Heaps> all;
  for (long long newLow : {low, low - 1, 0LL, d + e - c, d + e - g}) {
    if (newLow < 0 || newLow > low) continue;
    for (Family patterns : FAMILIES) {
      sort(patterns.begin(), patterns.end());
      do {
        all.push_back(greedyFill(heaps, patterns, newLow));
      } while (next_permutation(patterns.begin(), patterns.end()));
    }
  }
  return all;
}

// The heaps after a winning move, or no heaps if there is none.
Heaps winningMove(const Heaps& heaps) {
  int n = heaps.size();
  for (const Reading& reading : readings(n)) {
    Heaps ordered = inOrder(heaps, reading);
    for (const Heaps& target : candidates(ordered)) {
      if (!isMove(ordered, target) || !isLost(target)) continue;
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
    Heaps heaps(7);
    for (long long& heap : heaps) scanf("%lld", &heap);
    Heaps after = winningMove(heaps);
    printf(after.empty() ? "LOSING" : "WINNING");
    for (long long heap : after) printf(" %lld", heap);
    puts("");
  }
}
