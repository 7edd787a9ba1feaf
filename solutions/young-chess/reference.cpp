// Each piece has its own way to find a lost cell that it can move to.
#include <algorithm>
#include <iostream>
#include <optional>
#include <string>
#include <vector>
using namespace std;

struct Cell {
  int row, column;
};
Cell operator+(Cell a, Cell b) { return {a.row + b.row, a.column + b.column}; }

const Cell RIGHT = {0, 1}, DOWN = {1, 0}, DIAGONAL = {1, 1};

vector<int> lengths;

bool exists(Cell cell) { return cell.row < (int)lengths.size() && cell.column < lengths[cell.row]; }

int stepsThatFit(Cell cell, Cell step) {
  if (step.row == 0) return lengths[cell.row] - 1 - cell.column;
  int count = 0;
  for (cell = cell + step; exists(cell); cell = cell + step) count++;
  return count;
}

optional<Cell> twoStepMove(Cell a, Cell b) {
  for (Cell target : {a, b}) {
    if (!exists(target)) continue;
    // One step of each kind keeps the outcome.
    Cell last = target;
    while (exists(last + a + b)) last = last + a + b;
    if (stepsThatFit(last, a) % 2 == 0 && stepsThatFit(last, b) % 2 == 0) return target;
  }
  return nullopt;
}

optional<Cell> bishopMove() {
  int steps = stepsThatFit({0, 0}, DIAGONAL);
  if (steps == 0) return nullopt;
  return Cell{steps, steps};
}

optional<Cell> rookOrQueenMove(bool isQueen) {
  vector<Cell> lost;
  for (int row = lengths.size() - 1; row >= 0; row--) {
    // Counted from the end of the row. A lost cell below makes at most two cells won, so one of these stays free.
    vector<char> isWon(2 * lost.size() + 1);
    int last = lengths[row] - 1;
    auto markWon = [&](int column) {
      if (last - column < (int)isWon.size()) isWon[last - column] = true;
    };
    for (Cell below : lost) {
      markWon(below.column);
      if (isQueen) markWon(below.column - (below.row - row));
    }
    int column = last - (find(isWon.begin(), isWon.end(), false) - isWon.begin());
    if (column >= 0) lost.push_back({row, column});
  }
  for (Cell cell : lost) {
    if (cell.row == 0 && cell.column == 0) return nullopt;
    if (cell.row == 0 || cell.column == 0 || (isQueen && cell.row == cell.column)) return cell;
  }
  return nullopt;
}

// The lost columns high, high - 2, ..., low.
struct Run {
  int high, low;
};

optional<Cell> kingMove() {
  vector<Run> below;  // From right to left.
  for (int row = lengths.size() - 1; row >= 0; row--) {
    vector<Run> runs;
    int right = lengths[row] - 1;
    auto addStretchFrom = [&](int left) {
      if (left <= right) runs.push_back({right, left + (right - left) % 2});
    };
    for (Run run : below) {
      addStretchFrom(run.high + 1);
      right = run.low - 2;
    }
    addStretchFrom(0);
    // Two lost cells are never neighbours, so only the leftmost can be in column 0 or 1.
    if (row <= 1 && !runs.empty()) {
      Cell leftmost = {row, runs.back().low};
      if (leftmost.column <= 1 && leftmost.row + leftmost.column > 0) return leftmost;
    }
    below.swap(runs);
  }
  return nullopt;
}

optional<Cell> winningMove(const string& piece) {
  if (piece == "DOWNRIGHT") return twoStepMove(RIGHT, DOWN);
  if (piece == "PAWN") return twoStepMove(RIGHT, DIAGONAL);
  if (piece == "KNIGHT") return twoStepMove({1, 2}, {2, 1});
  if (piece == "BISHOP") return bishopMove();
  if (piece == "KING") return kingMove();
  return rookOrQueenMove(piece == "QUEEN");
}

int main() {
  int cases;
  cin >> cases;
  while (cases--) {
    string piece;
    int rows;
    cin >> piece >> rows;
    lengths.resize(rows);
    for (int& length : lengths) cin >> length;
    if (auto cell = winningMove(piece)) cout << "WINNING " << cell->row << ' ' << cell->column << '\n';
    else cout << "LOSING\n";
  }
}
