// Greatest common divisors, by taking the smaller number from the larger.
#include <cstdio>
int main() {
  int n;
  if (scanf("%d", &n) != 1) return 1;
  for (int a, b; scanf("%d %d", &a, &b) == 2; printf("%d\n", a))
    while (a != b) a > b ? a -= b : b -= a;
}
