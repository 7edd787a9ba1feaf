// Floods a grid from its first cell, by sweeping all of it until nothing changes.
#include <iostream>
#include <string>
#include <vector>
int main() {
  int height, width, wet = 1;
  std::cin >> height >> width;
  std::vector<std::string> grid(height);
  for (auto& row : grid) std::cin >> row;
  auto isWet = [&](int y, int x) { return y >= 0 && y < height && x >= 0 && x < width && grid[y][x] == '~'; };
  grid[0][0] = '~';
  for (int before = 0; before < wet;) {
    before = wet;
    for (int y = 0; y < height; y++)
      for (int x = 0; x < width; x++)
        if (grid[y][x] == '.' && (isWet(y - 1, x) || isWet(y + 1, x) || isWet(y, x - 1) || isWet(y, x + 1)))
          grid[y][x] = '~', wet++;
  }
  std::cout << wet << "\n";
}
