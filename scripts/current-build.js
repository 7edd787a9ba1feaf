/** A checkout runs a build that is named after the state of its sources, so it can never run a stale one. */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, statSync } from 'node:fs';
import process from 'node:process';
import { fileURLToPath, URL } from 'node:url';

const TOP = new URL('..', import.meta.url);
const SOURCES = ['checker', 'generators', 'problem', 'scripts', 'solutions'];
/** npm rewrites the last one whenever it installs something. */
const SETTINGS = ['package.json', 'tsconfig.json', 'node_modules/.package-lock.json'];

const filesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(`${folder}/${entry.name}`) : `${folder}/${entry.name}`,
  );

/** The time of change, unlike that of modification, cannot be set back by `cp -p` or an archive. */
function stampOf(path) {
  const { ino, size, ctimeMs } = statSync(path, { throwIfNoEntry: false }) ?? {};
  return `${path} ${ino} ${size} ${ctimeMs}`;
}

/** The URL of the command line, built first if the sources have changed. Nothing, if it cannot be built. */
export async function currentBuild() {
  const top = fileURLToPath(TOP);
  const paths = [...SOURCES.flatMap((folder) => filesIn(top + folder)), ...SETTINGS.map((file) => top + file)];
  const id = createHash('sha256').update(paths.map(stampOf).join('\n')).digest('hex').slice(0, 16);
  const main = new URL(`.builds/${id}/main.js`, TOP);
  if (!existsSync(main)) {
    const { spawnSync } = await import('node:child_process');
    spawnSync(process.execPath, ['--import', 'tsx', 'scripts/bundle.ts', id], { cwd: top, stdio: 'ignore' });
  }
  return existsSync(main) ? main : undefined;
}
