// Too slow: it looks at every pair.
#include <iostream>
#include <vector>

int main() {
  int n;
  std::cin >> n;
  std::vector<long long> values(n);
  for (long long& value : values) std::cin >> value;
  long long pairs = 0;
  for (int j = 0; j < n; j++)
    for (int i = 0; i < j; i++) pairs += values[i] == values[j];
  std::cout << pairs << '\n';
}
