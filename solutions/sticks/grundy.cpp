// Sticks by Grundy values: O(sticks) a move, and O(k^2) once for the longest row k.
#include <algorithm>
#include <iostream>
#include <set>
#include <vector>

// An unbroken stretch of sticks. Rows and sticks count from 1.
struct Run {
  int row;
  int first;
  int length;
};

std::vector<int> grundy = {0};
std::vector<Run> runs;

// Adds the values of the lengths up to `longest`. A move leaves two runs, and either may be empty.
void growTable(int longest) {
  for (int length = grundy.size(); length <= longest; length++) {
    std::set<int> options;
    for (int taken = 1; taken <= 3; taken++) {
      for (int left = 0; left + taken <= length; left++) options.insert(grundy[left] ^ grundy[length - left - taken]);
    }
    int mex = 0;
    while (options.count(mex)) mex++;
    grundy.push_back(mex);
  }
}

// Plays a move of either side: the run that holds these sticks is replaced by its two ends.
void take(int row, int first, int last) {
  const auto hit = std::find_if(runs.begin(), runs.end(), [&](const Run& run) {
    return run.row == row && run.first <= first && first < run.first + run.length;
  });
  const Run before = {row, hit->first, first - hit->first};
  const Run after = {row, last + 1, hit->first + hit->length - last - 1};
  runs.erase(hit);
  if (before.length > 0) runs.push_back(before);
  if (after.length > 0) runs.push_back(after);
}

// Finds a move that makes the XOR of all the runs 0, prints it and plays it.
void playWinningMove() {
  int total = 0;
  for (const Run& run : runs) total ^= grundy[run.length];
  for (const Run run : runs) {
    const int target = grundy[run.length] ^ total;
    if (target > grundy[run.length]) continue;
    for (int taken = 3; taken >= 1; taken--) {
      for (int left = 0; left + taken <= run.length; left++) {
        if ((grundy[left] ^ grundy[run.length - left - taken]) != target) continue;
        const int first = run.first + left, last = first + taken - 1;
        // std::endl flushes the line, so that the judge sees it.
        std::cout << run.row << ' ' << first << ' ' << last << std::endl;
        take(run.row, first, last);
        return;
      }
    }
  }
}

int main() {
  int rows, judgeToMove;
  std::cin >> rows;
  for (int row = 1; row <= rows; row++) {
    int length;
    std::cin >> length;
    growTable(length);
    runs.push_back({row, 1, length});
  }
  std::cin >> judgeToMove;
  while (!runs.empty()) {
    if (judgeToMove) {
      int row, first, last;
      if (!(std::cin >> row >> first >> last)) break;
      take(row, first, last);
    } else {
      playWinningMove();
    }
    judgeToMove = !judgeToMove;
  }
}
