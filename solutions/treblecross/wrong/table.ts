import type { RunValue } from '../runs.js';

/** The table of run values, for the solutions that bring a mex of their own. */
export function tabulate(mex: (isOption: (value: number) => boolean) => number): RunValue {
  const values = [0];
  const seenAt = new Int32Array(1024);
  const at: RunValue = (length) => (length > 0 ? values[length]! : 0);
  return (wanted) => {
    for (let length = values.length; length <= wanted; length++) {
      for (let place = 1; 2 * place <= length + 1; place++) seenAt[at(place - 3) ^ at(length - place - 2)] = length;
      values.push(mex((value) => seenAt[value] === length));
    }
    return at(wanted);
  };
}
