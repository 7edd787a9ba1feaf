#include <cstdio>
#include <vector>

const int MAX_HEAP = 10000;
int value[MAX_HEAP + 1];

int main() {
  for (int heap = 1; heap <= MAX_HEAP; heap++) {
    std::vector<char> isOption(2 * heap, false);
    for (int part = 1; 2 * part < heap; part++) isOption[value[part] ^ value[heap - part]] = true;
    while (isOption[value[heap]]) value[heap]++;
  }

  int cases;
  scanf("%d", &cases);
  while (cases--) {
    int n, total = 0, count = 0;
    scanf("%d", &n);
    std::vector<int> heaps(n);
    for (int& heap : heaps) {
      scanf("%d", &heap);
      total ^= value[heap];
    }
    for (int heap : heaps) {
      int target = total ^ value[heap];
      for (int part = 1; part < heap; part++) {
        if (part != heap - part && (value[part] ^ value[heap - part]) == target) count++;
      }
    }
    printf("%d\n", count);
  }
}
