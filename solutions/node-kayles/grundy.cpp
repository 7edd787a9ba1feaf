// The XOR of the components' Grundy values: a table for paths and cycles, and a search for the others.
#include <algorithm>
#include <bitset>
#include <cstdio>
#include <unordered_map>
#include <vector>
using namespace std;

// Requires: bit v of `seen` is set for each value v of an option.
int mex(unsigned seen) {
  int value = 0;
  while (seen >> value & 1) value++;
  return value;
}

int pathTable[86];

int pathValue(int n) {
  if (n <= 0) return 0;
  return pathTable[n < 52 ? n : 52 + (n - 52) % 34];
}

// What is left after picking the i-th vertex of a path, counted from 1.
int pathValueAfter(int n, int i) { return pathValue(i - 2) ^ pathValue(n - i - 1); }

// The search in one branched component. A set of its vertices is a bit mask.
struct Search {
  // The neighbours of every set within vertices 0-9, 10-19 or 20-29.
  unsigned neighbourTable[3][1024] = {};
  unordered_map<unsigned, int> known;

  void addEdge(int from, int to) {
    for (int set = 0; set < 1024; set++)
      if (set >> (from % 10) & 1) neighbourTable[from / 10][set] |= 1u << to;
  }

  unsigned neighboursOf(unsigned set) {
    return neighbourTable[0][set & 1023] | neighbourTable[1][set >> 10 & 1023] | neighbourTable[2][set >> 20];
  }

  int valueAfter(unsigned set, unsigned picked) { return valueOf(set & ~(picked | neighboursOf(picked))); }

  int valueOf(unsigned set) {
    // A vertex with no neighbour has the value 1. Without those, far fewer sets differ.
    unsigned joined = set & neighboursOf(set);
    int parity = bitset<30>(set ^ joined).count() % 2;
    if (joined == 0) return parity;
    auto found = known.find(joined);
    return parity ^ (found != known.end() ? found->second : learn(joined));
  }

  int learn(unsigned set) {
    // Grow the lowest vertex into its whole component.
    unsigned part = 0;
    for (unsigned grown = set & -set; grown != part; grown |= neighboursOf(part) & set) part = grown;
    if (part != set) return known[set] = valueOf(part) ^ valueOf(set ^ part);
    unsigned seen = 0;
    for (unsigned rest = set; rest != 0; rest &= rest - 1) seen |= 1u << valueAfter(set, rest & -rest);
    return known[set] = mex(seen);
  }
};

struct Component {
  vector<int> vertices;  // A path is listed in order, from one end.
  vector<int> options;   // The value that is left after picking each of them.
  int value = 0;
};

void evaluate(Component& component, const vector<vector<int>>& neighbours) {
  const vector<int>& vertices = component.vertices;
  int n = vertices.size();
  bool isBranched = false;
  for (int v : vertices) isBranched |= neighbours[v].size() > 2;
  if (isBranched) {
    Search search;
    for (int i = 0; i < n; i++)
      for (int next : neighbours[vertices[i]])
        search.addEdge(i, find(vertices.begin(), vertices.end(), next) - vertices.begin());
    for (int i = 0; i < n; i++) component.options.push_back(search.valueAfter((1u << n) - 1, 1u << i));
  } else {
    bool isCycle = neighbours[vertices[0]].size() == 2;
    for (int i = 1; i <= n; i++) component.options.push_back(isCycle ? pathValue(n - 3) : pathValueAfter(n, i));
  }
  unsigned seen = 0;
  for (int option : component.options) seen |= 1u << option;
  component.value = mex(seen);
}

// A winning vertex, or 0.
int winningVertex(int n, const vector<vector<int>>& neighbours) {
  vector<Component> components;
  vector<bool> isSeen(n + 1);
  int total = 0;
  // The first pass starts only from ends, so that paths come out in order.
  for (bool endsOnly : {true, false})
    for (int start = 1; start <= n; start++) {
      if (isSeen[start] || (endsOnly && neighbours[start].size() > 1)) continue;
      Component& component = components.emplace_back();
      component.vertices = {start};
      isSeen[start] = true;
      for (size_t i = 0; i < component.vertices.size(); i++)
        for (int next : neighbours[component.vertices[i]])
          if (!isSeen[next]) {
            isSeen[next] = true;
            component.vertices.push_back(next);
          }
      evaluate(component, neighbours);
      total ^= component.value;
    }
  for (const Component& component : components)
    for (size_t i = 0; i < component.vertices.size(); i++)
      if (component.options[i] == (component.value ^ total)) return component.vertices[i];
  return 0;
}

int main() {
  for (int n = 1; n <= 85; n++) {
    unsigned seen = 0;
    for (int i = 1; i <= n; i++) seen |= 1u << pathValueAfter(n, i);
    pathTable[n] = mex(seen);
  }
  int cases;
  scanf("%d", &cases);
  while (cases--) {
    int n, m;
    scanf("%d %d", &n, &m);
    vector<vector<int>> neighbours(n + 1);
    while (m--) {
      int u, v;
      scanf("%d %d", &u, &v);
      neighbours[u].push_back(v);
      neighbours[v].push_back(u);
    }
    int vertex = winningVertex(n, neighbours);
    if (vertex == 0) puts("LOSING");
    else printf("WINNING %d\n", vertex);
  }
}
