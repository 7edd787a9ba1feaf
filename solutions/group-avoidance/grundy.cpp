// Play ends when a maximal subgroup is full, so what matters is whether its order can be odd or even.
#include <iostream>
#include <numeric>
#include <optional>
#include <set>
using namespace std;

using Element = long long;

Element product(Element n, Element a, Element b) {
  Element turn = (a < n ? a + b : a - b + n) % n;
  return (a < n) == (b < n) ? turn : turn + n;
}

// An unchosen element of the subgroup that is generated already.
optional<Element> filler(Element n, const set<Element>& chosen) {
  if (!chosen.count(0)) return 0;
  for (Element a : chosen)
    for (Element b : chosen)
      if (!chosen.count(product(n, a, b))) return product(n, a, b);
  return nullopt;
}

optional<Element> winningMove(bool isCyclic, Element n, const set<Element>& chosen) {
  // The generated rotations are the multiples of d.
  Element d = n;
  optional<Element> reflection;
  for (Element element : chosen) {
    if (element >= n && !reflection) reflection = element;
    d = gcd(d, element < n ? element : element - *reflection);
  }
  // The orders of the maximal subgroups that hold all the chosen elements.
  bool canEndOdd, canEndEven;
  if (isCyclic) {
    canEndOdd = n % 2 == 1 || (n % 4 == 2 && d % 2 == 0);
    canEndEven = n % 2 == 0 && !(n % 4 == 2 && d == 2);
  } else {
    canEndOdd = n % 2 == 1 && !reflection;
    canEndEven = !canEndOdd || d > 1;
  }
  bool isCountOdd = chosen.size() % 2 == 1;
  if (canEndOdd && canEndEven) {
    if (isCountOdd) return isCyclic ? n / 2 : n;
    return isCyclic ? 2 : 1;
  }
  // The parity of the number of moves left is fixed. If it is odd, any legal move wins.
  if (canEndOdd == isCountOdd) return nullopt;
  return filler(n, chosen).value_or(n / 2);
}

int main() {
  int cases;
  cin >> cases;
  while (cases--) {
    char kind;
    Element n;
    int k;
    cin >> kind >> n >> k;
    set<Element> chosen;
    while (k--) {
      Element element;
      cin >> element;
      chosen.insert(element);
    }
    if (auto move = winningMove(kind == 'C', n, chosen)) cout << "WINNING " << *move << '\n';
    else cout << "LOSING\n";
  }
}
