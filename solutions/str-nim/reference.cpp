// A table over how many letters are left of each run. These counts are the digits of a state's number.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Run {
  char letter;
  int start, length;
  int placeValue;  // What one letter of this run adds to the number of a state.
};

string answer(const string& word) {
  vector<Run> runs;
  int weight = 1;
  for (int start = 0, end = 0; start < (int)word.size(); start = end) {
    while (end < (int)word.size() && word[end] == word[start]) end++;
    runs.push_back({word[start], start, end - start, weight});
    weight *= end - start + 1;
  }
  int r = runs.size();

  // Bit i of flags[state]: erasing some block that starts at the left end of run i wins. No flag means lost.
  vector<int> flags(weight), left(r);
  for (int state = 1; state < weight; state++) {
    int digit = 0;
    while (left[digit] == runs[digit].length) left[digit++] = 0;
    left[digit]++;

    int own = 0, next = -1;  // `next` is the next run to the right that is not empty.
    for (int i = r - 1; i >= 0; i--) {
      if (left[i] == 0) continue;
      int after = flags[state - runs[i].placeValue];
      int goesOnIn = left[i] > 1 ? i : next;
      bool canGoOn = goesOnIn >= 0 && runs[goesOnIn].letter == runs[i].letter;
      if (after == 0 || (canGoOn && (after >> goesOnIn & 1))) own |= 1 << i;
      next = i;
    }
    flags[state] = own;
  }

  for (const Run& run : runs)
    for (int count = 1; count <= run.length; count++)
      if (flags[weight - 1 - count * run.placeValue] == 0) {
        string rest = word.substr(0, run.start) + word.substr(run.start + count);
        return "WINNING " + (rest.empty() ? "-" : rest);
      }
  return "LOSING";
}

int main() {
  int cases;
  cin >> cases;
  while (cases--) {
    string word;
    cin >> word;
    cout << answer(word == "-" ? "" : word) << '\n';
  }
}
