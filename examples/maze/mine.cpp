// Wrong: it never walks upwards.
#include <cstdio>

char maze[1002][1002];

int visit(int row, int column) {
  if (maze[row][column] != '.') return 0;
  maze[row][column] = '#';
  return 1 + visit(row + 1, column) + visit(row, column + 1) + visit(row, column - 1);
}

int main() {
  int rows, columns;
  scanf("%d %d", &rows, &columns);
  for (int row = 1; row <= rows; row++) scanf("%s", maze[row] + 1);
  printf("%d\n", visit(1, 1));
}
