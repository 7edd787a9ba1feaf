// Treblecross by plain backtracking: correct on every board, and exponential in its length.
#include <iostream>
#include <string>

bool completesTriple(const std::string& board, int cell) {
  auto marked = [&](int other) { return other >= 0 && other < int(board.size()) && board[other] == 'X'; };
  return (marked(cell - 2) && marked(cell - 1)) || (marked(cell - 1) && marked(cell + 1)) ||
         (marked(cell + 1) && marked(cell + 2));
}

bool moverWins(std::string& board);

bool winsWith(std::string& board, int cell) {
  if (completesTriple(board, cell)) return true;
  board[cell] = 'X';
  const bool opponentWins = moverWins(board);
  board[cell] = '.';
  return !opponentWins;
}

bool moverWins(std::string& board) {
  const int cells = board.size();
  for (int cell = 0; cell < cells; cell++) {
    if (board[cell] == '.' && completesTriple(board, cell)) return true;
  }
  for (int cell = 0; cell < cells; cell++) {
    if (board[cell] == '.' && winsWith(board, cell)) return true;
  }
  return false;
}

int main() {
  int boards;
  std::cin >> boards;
  while (boards--) {
    std::string board, winning;
    std::cin >> board;
    for (int cell = 0; cell < int(board.size()); cell++) {
      if (board[cell] == '.' && winsWith(board, cell)) winning += (winning.empty() ? "" : " ") + std::to_string(cell + 1);
    }
    std::cout << (winning.empty() ? "LOSING" : "WINNING") << '\n' << winning << '\n';
  }
}
