#include <iostream>
#include <vector>

struct Row {
  long long value = 0;
  long long behind = 0;
};

Row readRow() {
  int k;
  std::cin >> k;
  std::vector<long long> heaps(k);
  for (long long& heap : heaps) std::cin >> heap;

  Row row;
  for (int i = k - 1; i >= 0; i--) {
    if (heaps[i] == 0) break;
    row.behind = row.value;
    row.value = heaps[i] <= row.behind ? heaps[i] - 1 : heaps[i];
  }
  return row;
}

long long stonesFor(const Row& row, long long target) {
  if (target == row.behind) return 0;
  return target < row.behind ? target + 1 : target;
}

int main() {
  std::ios::sync_with_stdio(false);
  int positions;
  std::cin >> positions;
  while (positions--) {
    int r;
    std::cin >> r;
    std::vector<Row> rows(r);
    long long total = 0;
    for (Row& row : rows) {
      row = readRow();
      total ^= row.value;
    }
    if (total == 0) {
      std::cout << "LOSING\n";
      continue;
    }

    int chosen = 0;
    while ((rows[chosen].value ^ total) > rows[chosen].value) chosen++;
    std::cout << "WINNING " << chosen + 1 << ' ' << stonesFor(rows[chosen], rows[chosen].value ^ total) << '\n';
  }
}
