/** What `import ... from 'grundy-judge'` gave in 0.1.0. Later versions may only add. */
import ts from 'typescript';
import { expect, test } from 'vitest';
import { ownFile } from '../../checker/own-files.js';
import * as library from '../../scripts/library.js';

const VALUES =
  `NEW_HEAPS PASSES SEARCHES_PASS_TINY WRONG WRONG_WHEN_LARGE afterWinningMove allStones describeXor everyHeaps
  heapCount largest largestHeap loweredPlace mex mistake octalGame perCase perFile randomHeaps readHeapCount readHeaps
  referenceSolver shorterLists shrinkHeaps smallerNumbers someCount sumRule tinyAndFull wonBy`.split(/\s+/);
const TYPES =
  `Answer BundledSolution CaseFormat Expectation Family Generators HasHeaps Heaps Limit Measure MoveFormat OctalGame
  Outcome Problem Random Reader Reference Rules Sample Solutions Subtask Verdict`.split(/\s+/);

test('the library has every released value', () => {
  expect(VALUES.filter((name) => library[name] === undefined)).toEqual([]);
});

test('the library has every released type, and the released games still fit them', () => {
  const entry = ownFile('scripts/library.ts');
  const games = ['take-away', 'kayles'].flatMap((id) =>
    ts.sys.readDirectory(ownFile(`tests/released/0.1.0/${id}`), ['.ts']),
  );
  const program = ts.createProgram(games, {
    target: ts.ScriptTarget.ES2023,
    lib: ['lib.es2023.d.ts'],
    module: ts.ModuleKind.Preserve,
    strict: true,
    types: [],
    paths: { 'grundy-judge': [entry] },
  });
  const checker = program.getTypeChecker();
  const types = checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)!)!)
    .filter(
      (one) => (one.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(one) : one).flags & ts.SymbolFlags.Type,
    )
    .map(({ name }) => name);
  expect(types).toEqual(expect.arrayContaining(TYPES));

  const errors = games.flatMap((path) => program.getSemanticDiagnostics(program.getSourceFile(path)));
  expect(errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([]);
});
