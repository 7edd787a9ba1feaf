// Ranks modulo each prime say how far the end is. The editorial's table then gives the move.
#include <algorithm>
#include <iostream>
#include <map>
#include <numeric>
#include <optional>
#include <set>
#include <vector>
using namespace std;

using Element = vector<long long>;

struct Position {
  int r;
  vector<int> orders;
  set<Element> chosen;
  // For each prime p, the columns without a pivot. There are f(p) of them.
  map<int, vector<int>> freeColumns;

  void rowReduce(int p) {
    vector<Element> rows(chosen.begin(), chosen.end());
    vector<int> columns;
    for (int i = 0; i < r; i++) {
      if (orders[i] % p != 0) continue;
      auto found = find_if(rows.begin(), rows.end(), [&](const Element& row) { return row[i] % p != 0; });
      if (found == rows.end()) {
        columns.push_back(i);
        continue;
      }
      // Scaling a row keeps the rank, so no inverse is needed. The pivot's own row becomes zero.
      Element pivot = *found;
      for (Element& row : rows) {
        long long factor = row[i];
        for (int j = i; j < r; j++) row[j] = (row[j] * pivot[i] - pivot[j] * factor) % p;
      }
    }
    freeColumns[p] = columns;
  }

  void findFreeColumns() {
    for (int rest : orders) {
      for (int p = 2; p * p <= rest; p++) {
        if (rest % p == 0) rowReduce(p);
        while (rest % p == 0) rest /= p;
      }
      if (rest > 1) rowReduce(rest);
    }
  }

  // The largest f(p) over the primes from `leastPrime` on.
  int needed(int leastPrime) {
    int most = 0;
    for (auto& [p, columns] : freeColumns)
      if (p >= leastPrime) most = max(most, (int)columns.size());
    return most;
  }

  // Lowers f(p) for the primes from `leastPrime` on, and for no other.
  Element cut(int leastPrime) {
    Element element(r, 1);
    for (auto& [p, columns] : freeColumns)
      for (int i = 0; i < r; i++) {
        bool isPicked = p >= leastPrime && !columns.empty() && columns[0] == i;
        if (orders[i] % p == 0 && !isPicked) element[i] = element[i] * p % orders[i];
      }
    return element;
  }

  optional<Element> filler() {
    Element sum(r, 0);
    if (!chosen.count(sum)) return sum;
    for (const Element& a : chosen)
      for (const Element& b : chosen) {
        for (int i = 0; i < r; i++) sum[i] = (a[i] + b[i]) % orders[i];
        if (!chosen.count(sum)) return sum;
      }
    return nullopt;
  }

  Element half() {
    int best = 0;
    for (int i = 0; i < r; i++)
      if (gcd(orders[i], 4) > gcd(orders[best], 4)) best = i;
    Element element(r, 0);
    element[best] = orders[best] / 2;
    return element;
  }

  optional<Element> winningMove() {
    findFreeColumns();
    if (needed(2) == 1) return cut(2);

    bool hasEvenElement = false, hasMultipleOf4 = false;
    int evenFactors = 0;
    for (int i = 0; i < r; i++) {
      evenFactors += orders[i] % 2 == 0;
      hasMultipleOf4 |= orders[i] % 4 == 0;
      for (const Element& element : chosen) hasEvenElement |= orders[i] / gcd(orders[i], element[i]) % 2 == 0;
    }
    bool isKlein = evenFactors == 2 && !hasMultipleOf4, isCountOdd = chosen.size() % 2 == 1;

    if (hasEvenElement) return isCountOdd ? filler() : nullopt;
    if (evenFactors == 0 || (isKlein && needed(3) <= 1)) return isCountOdd ? nullopt : filler();
    if (isCountOdd) return half();
    if (isKlein && needed(3) == 2) return cut(3);
    return nullopt;
  }
};

int main() {
  int cases;
  cin >> cases;
  while (cases--) {
    Position position;
    int k;
    cin >> position.r >> k;
    position.orders.resize(position.r);
    for (int& order : position.orders) cin >> order;
    while (k--) {
      Element element(position.r);
      for (long long& coordinate : element) cin >> coordinate;
      position.chosen.insert(element);
    }
    optional<Element> move = position.winningMove();
    cout << (move ? "WINNING" : "LOSING");
    if (move)
      for (long long coordinate : *move) cout << ' ' << coordinate;
    cout << '\n';
  }
}
