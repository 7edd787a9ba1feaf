// Treblecross by Grundy values: O(cells) a board, and O(k^2) once for the longest free run k.
#include <iostream>
#include <string>
#include <vector>

// Adjacent cells, none of which is within two of an X. Cells count from 0 until they are printed.
struct Run {
  int first;
  int length;
};

std::vector<int> grundy = {0};

int runValue(int length) { return length > 0 ? grundy[length] : 0; }

// An X at `place` (from 0) spoils two cells on each side.
int valueAfterMove(int length, int place) { return runValue(place - 2) ^ runValue(length - place - 3); }

void growTable(int longest) {
  for (int length = grundy.size(); length <= longest; length++) {
    // A value never exceeds the length of its run, so an XOR of two stays below twice that.
    std::vector<char> isOption(2 * length + 1);
    // The second half of a run mirrors the first.
    for (int place = 0; 2 * place < length; place++) isOption[valueAfterMove(length, place)] = true;
    int mex = 0;
    while (isOption[mex]) mex++;
    grundy.push_back(mex);
  }
}

std::vector<int> winningCells(const std::string& board) {
  const int cells = board.size();
  auto marked = [&](int cell) { return cell >= 0 && cell < cells && board[cell] == 'X'; };

  std::vector<int> winning;
  std::vector<Run> runs;
  for (int cell = 0; cell < cells; cell++) {
    if (marked(cell)) continue;
    const bool farLeft = marked(cell - 2), left = marked(cell - 1);
    const bool right = marked(cell + 1), farRight = marked(cell + 2);
    if ((farLeft && left) || (left && right) || (right && farRight)) winning.push_back(cell);
    if (farLeft || left || right || farRight) continue;
    if (runs.empty() || runs.back().first + runs.back().length != cell) runs.push_back({cell, 0});
    runs.back().length++;
  }
  // If a triple can be completed, every other move loses.
  if (!winning.empty()) return winning;

  int total = 0;
  for (const Run& run : runs) {
    growTable(run.length);
    total ^= runValue(run.length);
  }
  // A move wins if what it leaves of its run cancels the XOR of the other runs.
  for (const Run& run : runs) {
    const int others = total ^ runValue(run.length);
    for (int place = 0; place < run.length; place++) {
      if (valueAfterMove(run.length, place) == others) winning.push_back(run.first + place);
    }
  }
  return winning;
}

int main() {
  std::ios::sync_with_stdio(false);
  int boards;
  std::cin >> boards;
  while (boards--) {
    std::string board;
    std::cin >> board;
    const std::vector<int> winning = winningCells(board);
    std::cout << (winning.empty() ? "LOSING" : "WINNING") << '\n';
    const char* separator = "";
    for (int cell : winning) {
      std::cout << separator << cell + 1;
      separator = " ";
    }
    std::cout << '\n';
  }
}
