/** Small problems, each with a shape, a right solution, and one with a mistake that students really make. */

export const inC = (body: string, before = '') => `#include <stdio.h>
#include <stdlib.h>
typedef long long ll;
ll next(void) { ll value; return scanf("%lld", &value) == 1 ? value : 0; }
${before}
int main(void) { ${body} return 0; }`;

/** `program` takes whether to make the mistake. `least` matches the start of the smallest failing inputs. */
const mistake = (shape: string, least: RegExp, program: (isWrong: boolean) => string) => ({
  shape,
  least,
  wrong: program(true),
  right: program(false),
});

export const MISTAKES = {
  'longest path through the root': mistake('n:2..300\ntree n { u v }', /^6\n/, (isWrong) =>
    inC(
      `n = next(); for (int i = 1; i < n; i++) { int u = next(), v = next(); joined[u][v] = joined[v][u] = 1; }
      height(1, 0); printf("%d\\n", best);`,
      `int n, best; char joined[301][301];
      int height(int u, int parent) {
        int first = 0, second = 0;
        for (int v = 1; v <= n; v++) if (joined[u][v] && v != parent) {
          int own = height(v, u) + 1;
          if (own > first) second = first, first = own; else if (own > second) second = own;
        }
        if (first + second > best && ${isWrong ? 'u == 1' : '1'}) best = first + second;
        return first;
      }`,
    ),
  ),
  'update from the first value': mistake(
    'n:1..999 q:1..999\na[n]:1..100\nrepeat q {\neither {\n"1" i:1..n x:1..100\n"2" l:1..n r:l..n\n}\n}',
    /^1 3\n/,
    (isWrong) =>
      inC(`int n = next(), q = next(); static ll first[1000], now[1000];
      for (int i = 1; i <= n; i++) first[i] = now[i] = next();
      while (q--) {
        ll kind = next(), x = next(), y = next(), sum = 0;
        if (kind == 1) now[x] += y - ${isWrong ? 'first' : 'now'}[x];
        else { while (x <= y) sum += now[x++]; printf("%lld\\n", sum); }
      }`),
  ),
  'two rounds of relaxing': mistake('n:2..300 m:1..999\ngraph n m directed { u v w:1..100 }', /^4 3\n/, (isWrong) =>
    inC(`int n = next(), m = next(); static ll edge[3000], far[301];
      for (int i = 0; i < 3 * m; i++) edge[i] = next();
      for (int v = 2; v <= n; v++) far[v] = 1e9;
      for (int round = 0; round < ${isWrong ? 2 : 'n'}; round++)
        for (ll *e = edge; e < edge + 3 * m; e += 3) if (far[e[0]] + e[2] < far[e[1]]) far[e[1]] = far[e[0]] + e[2];
      for (int v = 1; v <= n; v++) printf("%lld ", far[v]);`),
  ),
  'stale sum': mistake('t:1..100\nrepeat t {\nn:1..100\na[n]:1..20\n}', /^2\n1\n1\n1\n1\n$/, (isWrong) =>
    inC(
      `for (ll t = next(), sum = 0; t--; ${isWrong ? '' : 'sum = 0'}) { for (int n = next(); n--;) sum += next(); printf("%lld\\n", sum); }`,
    ),
  ),
  overflow: mistake('n:1..999\na[n]:1..10^9', /^3\n/, (isWrong) =>
    inC(`ll sum = 0; for (int n = next(); n--;) sum += next(); printf("%lld\\n", (ll)(${isWrong ? 'int' : 'll'})sum);`),
  ),
} as Record<string, { shape: string; least: RegExp; wrong: string; right: string }>;
