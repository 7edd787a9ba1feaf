// Sorts with the pivot at a fixed place. Equal values are split evenly, so only their order can make it slow.
#include <cstdio>
#include <utility>
#include <vector>
#ifndef PIVOT
#define PIVOT low
#endif
std::vector<int> values;
void sort(int low, int high) {
  if (low >= high) return;
  int pivot = values[PIVOT], left = low, right = high;
  while (left <= right) {
    while (values[left] < pivot) left++;
    while (values[right] > pivot) right--;
    if (left <= right) std::swap(values[left++], values[right--]);
  }
  sort(low, right);
  sort(left, high);
}
int main() {
  int n;
  if (scanf("%d", &n) != 1) return 1;
  for (int value; scanf("%d", &value) == 1;) values.push_back(value);
  sort(0, n - 1);
  for (int value : values) printf("%d\n", value);
}
