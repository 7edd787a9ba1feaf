import { ownFile } from '../../checker/common/own-files.js';
import { titleFrom, type Files } from '../template-files.js';
import { FORMAT_VERSION, GAME_FILE } from './own-game.js';

/** For the editor only: the judge finds the library by itself. */
function editorSettings(): object {
  const compilerOptions = {
    target: 'ES2023',
    module: 'Preserve',
    strict: true,
    noEmit: true,
    allowJs: true,
    types: [],
    skipLibCheck: true,
    paths: { 'grundy-judge': [ownFile('scripts/library.ts')] },
  };
  return { compilerOptions, include: ['**/*', ownFile('problem/shape/shape-module.d.ts')] };
}

/** The files of a new game, by their paths in its folder. */
export function scaffold(folderName: string, sources: Files): Files {
  const id =
    folderName
      .normalize('NFKD')
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? 'game';
  const asJson = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
  return {
    ...sources,
    'problem.ts': sources['problem.ts']!.replace('my-game', id).replace('My Game', titleFrom(folderName, 'game')),
    [GAME_FILE]: asJson({ formatVersion: FORMAT_VERSION }),
    'tsconfig.json': asJson(editorSettings()),
  };
}
