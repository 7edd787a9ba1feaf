// Maximum Nim: take from 1 to most(n) stones from a heap of n. Put any rule here.
const most = (n) => Math.floor(Math.sqrt(n));

export function* moves(n) {
  for (let taken = 1; taken <= most(n); taken++) yield n - taken;
}
