// The first player wins exactly when every maximum matching covers the start. Edmonds' blossom algorithm finds out.
#include <cstdio>
#include <numeric>
#include <vector>
using namespace std;

// Vertices count from 1, and 0 means none.
struct Matching {
  vector<vector<int>> neighbours;
  vector<int> mate;
  // The tree of one search. An outer vertex is at the end of an alternating path of even length from the root.
  vector<int> parent, base, queue;
  vector<bool> isOuter;

  explicit Matching(int n) : neighbours(n + 1), mate(n + 1), base(n + 1) {}

  void makeOuter(int v) {
    if (!isOuter[v]) queue.push_back(v);
    isOuter[v] = true;
  }

  // Where the paths from two outer vertices to the root meet.
  int commonBase(int u, int v) {
    vector<bool> isAboveU(mate.size());
    for (; u != 0; u = parent[mate[base[u]]]) isAboveU[base[u]] = true;
    while (!isAboveU[base[v]]) v = parent[mate[base[v]]];
    return base[v];
  }

  // The edge u-v closes an odd cycle. From now on the cycle counts as one outer vertex.
  void shrink(int u, int v) {
    int top = commonBase(u, v);
    vector<bool> isInCycle(mate.size());
    auto markSide = [&](int vertex, int across) {
      while (base[vertex] != top) {
        isInCycle[base[vertex]] = isInCycle[base[mate[vertex]]] = true;
        parent[vertex] = across;  // The way to the root round the other side.
        across = mate[vertex];
        vertex = parent[across];
      }
    };
    markSide(u, v);
    markSide(v, u);
    for (size_t vertex = 1; vertex < mate.size(); vertex++)
      if (isInCycle[base[vertex]]) {
        base[vertex] = top;
        makeOuter(vertex);
      }
  }

  // Exchanges the two kinds of edge on the path from an unmatched vertex to the root.
  void flip(int end) {
    while (end != 0) {
      int before = parent[end], next = mate[before];
      mate[end] = before;
      mate[before] = end;
      end = next;
    }
  }

  // Matches `root` if an augmenting path from it avoids the vertex `banned`.
  void augment(int root, int banned) {
    parent.assign(mate.size(), 0);
    isOuter.assign(mate.size(), false);
    iota(base.begin(), base.end(), 0);
    queue.clear();
    makeOuter(root);
    for (size_t head = 0; head < queue.size(); head++) {
      int u = queue[head];
      for (int v : neighbours[u]) {
        if (v == banned || base[u] == base[v]) continue;
        if (isOuter[v]) shrink(u, v);
        else if (parent[v] == 0) {
          parent[v] = u;
          if (mate[v] == 0) return flip(v);
          makeOuter(mate[v]);
        }
      }
    }
  }
};

int main() {
  int cases;
  scanf("%d", &cases);
  while (cases--) {
    int n, m, start;
    scanf("%d %d %d", &n, &m, &start);
    Matching matching(n);
    while (m--) {
      int u, v;
      scanf("%d %d", &u, &v);
      matching.neighbours[u].push_back(v);
      matching.neighbours[v].push_back(u);
    }
    for (int v = 1; v <= n; v++)
      if (v != start && matching.mate[v] == 0) matching.augment(v, start);
    matching.augment(start, 0);
    if (matching.mate[start] == 0) puts("LOSING");
    else printf("WINNING %d\n", matching.mate[start]);
  }
}
