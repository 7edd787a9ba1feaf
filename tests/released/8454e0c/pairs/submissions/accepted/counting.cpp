// Each value makes a pair with every equal value before it.
#include <iostream>
#include <map>

int main() {
  int n;
  std::cin >> n;
  std::map<int, int> seen;
  long long pairs = 0;
  for (int i = 0; i < n; i++) {
    int value;
    std::cin >> value;
    pairs += seen[value]++;
  }
  std::cout << pairs << '\n';
}
