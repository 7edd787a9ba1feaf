// Wrong: it matches each letter as early as it can.
#include <iostream>
#include <string>

int main() {
  std::string s, t;
  std::cin >> s >> t;
  size_t matched = 0, from = 0;
  for (char letter : s) {
    size_t place = t.find(letter, from);
    if (place != std::string::npos) matched++, from = place + 1;
  }
  std::cout << matched << '\n';
}
