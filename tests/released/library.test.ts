/** What `import ... from 'grundy-judge'` gave in each release. Later versions may only add. */
import ts from 'typescript';
import { expect, test } from 'vitest';
import { ownFile } from '../../checker/common/own-files.js';
import * as library from '../../scripts/library.js';

const VALUES =
  `NEW_HEAPS PASSES SEARCHES_PASS_TINY WRONG WRONG_WHEN_LARGE afterWinningMove allStones describeXor everyHeaps
  heapCount largest largestHeap loweredPlace mex mistake octalGame perCase perFile randomHeaps readHeapCount readHeaps
  referenceSolver shorterLists shrinkHeaps smallerNumbers someCount sumRule tinyAndFull wonBy
  big count drawHeaps everyCase fromShape list listedMoves rows shaped shapeGenerators standAlone`.split(/\s+/);
const TYPES =
  `Answer BundledSolution CaseFormat Expectation Family Generators HasHeaps Heaps Limit Measure MoveFormat OctalGame
  Outcome Problem Random Reader Reference Rules Sample Solutions Subtask Verdict
  Result ResultSolutions`.split(/\s+/);

test('the library has every released value', () => {
  expect(VALUES.filter((name) => library[name] === undefined)).toEqual([]);
});

test('the library has every released type, and the released games still fit them', () => {
  const entry = ownFile('scripts/library.ts');
  const games = ['0.1.0/take-away', '0.1.0/kayles', '8454e0c/walk'].flatMap((folder) =>
    ts.sys.readDirectory(ownFile(`tests/released/${folder}`), ['.ts']),
  );
  // The tsconfig.json of a released game names this file.
  const program = ts.createProgram([...games, ownFile('problem/shape/shape-module.d.ts')], {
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
