// Wrong: a value equal to the greatest is not recorded, but popping it drops the record.
#include <iostream>
#include <string>
#include <vector>

int main() {
  int q;
  std::cin >> q;
  std::vector<int> stack, records{0};
  for (std::string word; std::cin >> word;) {
    if (word == "push") {
      int value;
      std::cin >> value;
      stack.push_back(value);
      if (value > records.back()) records.push_back(value);
    } else if (word == "max") {
      std::cout << records.back() << '\n';
    } else if (!stack.empty()) {
      if (stack.back() == records.back()) records.pop_back();
      stack.pop_back();
    }
  }
}
