// Grundy values of one token, a strongly connected component at a time. Tokens add up by XOR.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

struct Geography {
  vector<vector<int>> edges;
  // For Tarjan's algorithm. A vertex has the component -1 until that is complete.
  vector<int> entered, low, component, stack;
  int clock = 0;
  // Each vertex has one bit in the masks of its component. value[v][U] is F(v, U).
  vector<int> bit;
  vector<vector<short>> value;

  explicit Geography(int n)
      : edges(n + 1), entered(n + 1), low(n + 1), component(n + 1, -1), bit(n + 1), value(n + 1) {}

  int startValue(int v) { return value[v][bit[v]]; }

  // The value after the first move of a token, from v to u.
  int valueAfter(int v, int u) { return component[u] == component[v] ? value[u][bit[v] | bit[u]] : startValue(u); }

  // Requires: every component that this one leads to has its values.
  void evaluate(const vector<int>& members) {
    int size = members.size();
    vector<vector<int>> inside(size), candidates(size);
    for (int i = 0; i < size; i++) {
      int v = members[i];
      bit[v] = 1 << i;
      value[v].resize(1 << size);
      vector<bool> isExitValue(edges[v].size() + size);
      for (int u : edges[v]) {
        if (component[u] == component[v]) inside[i].push_back(u);
        else if (startValue(u) < (int)isExitValue.size()) isExitValue[startValue(u)] = true;
      }
      // Fewer than `size` options lie inside, so the mex is one of the first `size` numbers that the exits miss.
      for (int number = 0; (int)candidates[i].size() < size; number++)
        if (!isExitValue[number]) candidates[i].push_back(number);
    }
    // takenIn[g] is the last state that had an option of value g.
    vector<int> takenIn(edges.size());
    int state = 0;
    for (int visited = (1 << size) - 1; visited > 0; visited--)
      for (int i = 0; i < size; i++) {
        if (!(visited >> i & 1)) continue;
        state++;
        for (int u : inside[i])
          if (!(visited & bit[u])) takenIn[value[u][visited | bit[u]]] = state;
        int place = 0;
        while (takenIn[candidates[i][place]] == state) place++;
        value[members[i]][visited] = candidates[i][place];
      }
  }

  // Tarjan's algorithm completes a component after all that it leads to.
  void visit(int v) {
    entered[v] = low[v] = ++clock;
    size_t below = stack.size();
    stack.push_back(v);
    for (int u : edges[v]) {
      if (entered[u] == 0) visit(u);
      if (component[u] < 0) low[v] = min(low[v], low[u]);
    }
    if (low[v] < entered[v]) return;
    vector<int> members(stack.begin() + below, stack.end());
    stack.resize(below);
    for (int member : members) component[member] = v;
    evaluate(members);
  }
};

void solveCase() {
  int n, m, t;
  scanf("%d %d %d", &n, &m, &t);
  Geography game(n);
  while (m--) {
    int u, v;
    scanf("%d %d", &u, &v);
    game.edges[u].push_back(v);
  }
  vector<int> tokens(t);
  int total = 0;
  for (int& v : tokens) {
    scanf("%d", &v);
    if (game.entered[v] == 0) game.visit(v);
    total ^= game.startValue(v);
  }
  for (int i = 0; i < t; i++) {
    int v = tokens[i], wanted = game.startValue(v) ^ total;
    if (wanted >= game.startValue(v)) continue;
    for (int u : game.edges[v])
      if (game.valueAfter(v, u) == wanted) {
        printf("WINNING %d %d\n", i + 1, u);
        return;
      }
  }
  puts("LOSING");
}

int main() {
  int cases;
  scanf("%d", &cases);
  while (cases--) solveCase();
}
