#include <iostream>
#include <string>
#include <vector>

std::vector<int> grundy = {0};

int value(int length) { return length > 0 ? grundy[length] : 0; }

int valueAfterMove(int length, int place) { return value(place - 2) ^ value(length - place - 3); }

void growTable(int longest) {
  for (int length = grundy.size(); length <= longest; length++) {
    std::vector<char> seen(2 * length + 1);
    for (int place = 0; 2 * place < length; place++) seen[valueAfterMove(length, place)] = true;
    int mex = 0;
    while (seen[mex]) mex++;
    grundy.push_back(mex);
  }
}

std::vector<int> winningCells(const std::string& board) {
  const int n = board.size();
  auto x = [&](int i) { return i >= 0 && i < n && board[i] == 'X'; };
  std::vector<int> cells, firsts, lengths;
  for (int i = 0; i < n; i++) {
    if (x(i)) continue;
    if ((x(i - 2) && x(i - 1)) || (x(i + 1) && x(i + 2))) cells.push_back(i + 1);
    if (x(i - 2) || x(i - 1) || x(i + 1) || x(i + 2)) continue;
    if (firsts.empty() || firsts.back() + lengths.back() != i) {
      firsts.push_back(i);
      lengths.push_back(0);
    }
    lengths.back()++;
  }
  if (!cells.empty()) return cells;

  int total = 0;
  for (int length : lengths) {
    growTable(length);
    total ^= value(length);
  }
  for (size_t run = 0; run < lengths.size(); run++) {
    const int length = lengths[run], target = total ^ value(length);
    for (int place = 0; place < length; place++) {
      if (valueAfterMove(length, place) == target) cells.push_back(firsts[run] + place + 1);
    }
  }
  return cells;
}

int main() {
  int boards;
  std::cin >> boards;
  while (boards--) {
    std::string board;
    std::cin >> board;
    const std::vector<int> cells = winningCells(board);
    std::cout << (cells.empty() ? "LOSING" : "WINNING") << '\n';
    for (size_t i = 0; i < cells.size(); i++) std::cout << (i > 0 ? " " : "") << cells[i];
    std::cout << '\n';
  }
}
