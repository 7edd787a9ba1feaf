/** A student reads what a compiler or a crash printed on the coach's machine. Its folders mean nothing to them, and are private. */
import { existsSync, realpathSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { cacheFolder } from '../../common/cache.js';

/** A pattern for a folder: as it is named, behind its links, and as Node's URL. */
function spellingsOf(folder: string): string {
  const paths = [resolve(folder), ...(existsSync(folder) ? [realpathSync(folder)] : [])];
  const spellings = paths.flatMap((path) => [pathToFileURL(path).href, path]);
  return `(?:${spellings.map((text) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')).join('|')})`;
}

/** Leaves the names that the files have in their build. A library under the home folder gets `~`. */
export function withoutOwnPaths(text: string): string {
  if (!text.includes('/')) return text;
  const entry = String.raw`/(?:builds|headers)/[\w.-]+`;
  const inScratch = String.raw`/grundy-\w+-\d+-\w{6}(?:${entry}|/scripted-\w+|/\d+(?:/work)?(?![\w.]))?`;
  const own = new RegExp(`(?:${spellingsOf(cacheFolder())}${entry}|${spellingsOf(tmpdir())}${inScratch})(/?)`, 'g');
  const home = new RegExp(String.raw`(?<![\w/.])${spellingsOf(homedir())}(?=/\S)`, 'g');
  return text.replace(own, (_, slash) => (slash ? '' : '.')).replace(home, '~');
}
