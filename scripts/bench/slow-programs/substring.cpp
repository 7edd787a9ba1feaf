// Finds the first place of a pattern in a text, by comparing letters at every place.
#include <iostream>
#include <string>
int main() {
  std::string text, pattern;
  std::cin >> text >> pattern;
  for (size_t start = 0; start + pattern.size() <= text.size(); start++) {
    size_t matched = 0;
    while (matched < pattern.size() && text[start + matched] == pattern[matched]) matched++;
    if (matched < pattern.size()) continue;
    std::cout << start + 1 << "\n";
    return 0;
  }
  std::cout << "-1\n";
}
