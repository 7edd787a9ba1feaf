import { wonBy } from '../../../problem/answer.js';
import { cancelling, columnsOf, type solve as solveRightly } from '../grundy.js';

export const solve: typeof solveRightly = (position) => {
  const { heaps } = position;
  const columns = columnsOf(position).filter(({ sum }) => sum !== 0n);
  const place = heaps.findIndex((heap) => cancelling(heap, columns) < heap);
  return wonBy(place < 0 ? undefined : heaps.with(place, cancelling(heaps[place]!, columns)));
};
