// A position is lost exactly when the product of its heaps is 1 modulo m.
#include <cstdio>
#include <utility>

// The extended Euclidean algorithm, since m need not be prime. Requires: value is coprime to m.
long long inverseOf(long long value, long long m) {
  // Modulo m, a = x * value and b = y * value.
  long long a = value, x = 1, b = m, y = 0;
  while (b != 0) {
    long long times = a / b;
    a -= times * b;
    x -= times * y;
    std::swap(a, b);
    std::swap(x, y);
  }
  return (x % m + m) % m;
}

int main() {
  int cases;
  scanf("%d", &cases);
  while (cases--) {
    int n, largePlace = 0;
    long long m, product = 1, largeResidue = 0;
    scanf("%d %lld", &n, &m);
    for (int place = 1; place <= n; place++) {
      long long heap;
      scanf("%lld", &heap);
      product = product * (heap % m) % m;
      if (heap > m) {
        largePlace = place;
        largeResidue = heap % m;
      }
    }
    if (product == 1) {
      puts("LOSING");
    } else if (largePlace == 0) {
      // The heaps merge into one, which equals the product modulo m.
      printf("WINNING 1 %lld\n", product - 1);
    } else {
      long long wanted = largeResidue * inverseOf(product, m) % m;
      printf("WINNING %d %lld\n", largePlace, (largeResidue - wanted + m) % m);
    }
  }
}
