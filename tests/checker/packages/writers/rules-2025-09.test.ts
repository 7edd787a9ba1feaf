import { expect, test } from 'vitest';
import { asValid2025 } from '../../../../checker/packages/writers/rules-2025-09.js';

function valid(texts: Record<string, string>) {
  const notes = new Set<string>();
  const given = Object.entries(texts).map(([path, content]) => ({ path, content }));
  const files = asValid2025(given, notes);
  return { notes: [...notes], texts: Object.fromEntries(files.map(({ path, content }) => [path, String(content)])) };
}
const group = (name: string, points: number) => ({ [`data/secret/${name}test_group.yaml`]: `max_score: ${points}\n` });

test.each([
  [12.5, 87.5, 10, 125, 875],
  [33.3333333333, 66.6666666667, 3, 100, 200],
])('groups of %f and %f points are multiplied by %i', (first, second, factor, ...whole) => {
  const { texts, notes } = valid({ ...group('a/', first), ...group('b/', second) });
  expect(texts).toEqual({ ...group('a/', whole[0]), ...group('b/', whole[1]), ...group('', 100 * factor) });
  expect(notes).toEqual([expect.stringContaining(`multiplied by ${factor}.`)]);
});

test('whole points stay, and points that a validator counts by itself are not scaled', () => {
  expect(valid(group('a/', 40))).toEqual({ texts: group('a/', 40), notes: [] });
  expect(() => valid({ ...group('a/', 0.5), 'output_validator/v.py': 'open("score.txt")' })).toThrow('whole points');
});

test('a sample that is shown in another form gets that form to download, unless it has one', () => {
  const given = {
    'data/sample/1.in.statement': 'shown\n',
    'data/sample/1.ans.statement': 'shown too\n',
    'data/sample/1.ans.download': 'own\n',
    'data/sample/2.interaction': '<5\r\n>? 1\r\n<no\r\n>! 2',
  };
  expect(valid(given).texts).toEqual({
    ...given,
    'data/sample/1.in.download': 'shown\n',
    'data/sample/2.in.download': '5\nno\n',
    'data/sample/2.ans.download': '? 1\n! 2\n',
  });
});
