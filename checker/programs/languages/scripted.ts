import { Refusal } from '../../common/refusal.js';
import type { Language } from './language.js';
import type { SourceFile } from '../program.js';
import { findInterpreters } from './toolchains.js';

export const SCRIPTS = ['build', 'run'];
/** A build script with this line promises that what it makes depends only on its folder's files, and works in any place. */
export const MOVABLE_MARK = '# grundy: movable';

export const isMovable = (files: readonly SourceFile[]): boolean =>
  files.some(({ path, content }) => path === 'build' && String(content).split('\n').includes(MOVABLE_MARK));

/** A shell takes a Windows line end for part of the command. */
function runnable({ path, content }: SourceFile): SourceFile {
  if (!SCRIPTS.includes(path) || typeof content === 'string' || content.includes(0)) return { path, content };
  return { path, content: new TextDecoder().decode(content).replaceAll('\r\n', '\n') };
}

/** A folder that says by its own `build` and `run` scripts how it is built and run. */
export const SCRIPTED: Language = {
  id: 'scripts',
  name: 'scripts',
  extensions: [],
  needs: 'sh',
  findToolchain: findInterpreters,
  gather: ({ name }) => {
    throw new Refusal(`${name} must be a folder with a build or run script`);
  },
  gatherTree: ({ files }) => ({ main: 'run', files: files.map(runnable) }),
  compile: ({ path }, { files }) => (files.some((file) => file.path === 'build') ? [[path, '-c', './build']] : []),
  // It starts in its own folder, because scripts find their other files both by a bare name and through $0.
  run: ({ path }, folder, main) => [path, '-c', `cd "$0" && exec "$0/${main}" "$@"`, folder],
};
