/** A correct Treblecross solution in C, with room for a test's own code before and after it. */
export function goodInC({ before = '', after = '' } = {}) {
  return `#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
int table[201];
char padded[210], *board = padded + 2;
int value(int length) { return length > 0 ? table[length] : 0; }
int total(int cells) {
  int sum = 0, run = 0;
  for (int i = 0; i < cells; i++) {
    if (memchr(board + i - 2, 'X', 5)) sum ^= value(run), run = 0;
    else run++;
  }
  return sum ^ value(run);
}
int main(void) {
  ${before}
  for (int length = 1; length <= 200; length++) {
    char seen[512] = {0};
    for (int i = 1; i <= length; i++) seen[value(i - 3) ^ value(length - i - 2)] = 1;
    while (seen[table[length]]) table[length]++;
  }
  int count;
  if (scanf("%d", &count) != 1) return 1;
  while (count-- && memset(padded, 0, sizeof padded) && scanf("%200s", board) == 1) {
    char list[1000] = "";
    int cells = strlen(board), urgent = strstr(board, "XX") || strstr(board, "X.X");
    for (int i = 0; i < cells; i++) {
      if (board[i] == 'X' || (!urgent && memchr(board + i - 2, 'X', 5))) continue;
      board[i] = 'X';
      if (urgent ? strstr(board, "XXX") != 0 : total(cells) == 0) sprintf(list + strlen(list), " %d", i + 1);
      board[i] = '.';
    }
    printf("%s\\n%s\\n", *list ? "WINNING" : "LOSING", list + !!*list);
  }
  fflush(stdout);
  ${after}
  return 0;
}
`;
}
