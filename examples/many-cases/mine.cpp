// Wrong: the counts are not cleared between cases.
#include <algorithm>
#include <cstdio>

int counts[101];

int main() {
  int t;
  for (scanf("%d", &t); t--;) {
    int n, most = 0;
    scanf("%d", &n);
    for (int value; n-- && scanf("%d", &value);) most = std::max(most, ++counts[value]);
    printf("%d\n", most);
  }
}
