// Wrong: the number of pairs does not always fit in 32 bits.
#include <iostream>
#include <map>

int main() {
  int n;
  std::cin >> n;
  std::map<int, int> seen;
  unsigned pairs = 0;
  for (int i = 0; i < n; i++) {
    int value;
    std::cin >> value;
    pairs += seen[value]++;
  }
  std::cout << pairs << '\n';
}
