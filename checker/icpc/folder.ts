import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { readSourceText } from '../build/source-text.js';
import { digest } from '../cache.js';
import { isFolder, listFiles } from '../files.js';
import { Refusal } from '../refusal.js';
import type { Runner } from '../run/runner.js';
import { isPackageFolder, MANIFEST, ZIP_ENDING } from './recognise.js';
import { unzip } from './zip.js';

const FOR_READERS = /^((problem_)?statement|solution|attachments|generators)\/|^problem\.(pdf|html|txt)$/;
const ENTRY_NAME = /^\w[\w.+-]*$/;

/** A package's files, by their paths within it, and what there is to say about them. */
export class PackageFolder {
  readonly notes = new Set<string>();
  /** What stands in the way of judging, though not of validating inputs. */
  readonly obstacles = new Set<string>();

  constructor(
    private readonly root: string,
    /** As the user named it. */
    readonly place: string,
  ) {}

  static async open(runner: Runner, place: string): Promise<PackageFolder> {
    if (isFolder(place)) return new PackageFolder(resolve(place), place);
    const top = await unzip(runner, place);
    const inner = readdirSync(top).map((name) => join(top, name));
    const roots = isPackageFolder(top) ? [top] : inner.filter(isPackageFolder);
    if (roots.length === 1) return new PackageFolder(roots[0]!, place);
    throw new Refusal(
      roots.length === 0
        ? `${place} is no ICPC package: it has no ${MANIFEST}, at its top or one folder down`
        : `${place} holds ${roots.length} packages: unpack it and name one`,
    );
  }

  get id(): string {
    return basename(resolve(this.place)).replace(ZIP_ENDING, '');
  }

  path(name: string): string {
    return join(this.root, name);
  }

  has(name: string): boolean {
    return existsSync(this.path(name));
  }

  hasFolder(name: string): boolean {
    return isFolder(this.path(name));
  }

  text(name: string): string | undefined {
    return this.has(name) ? readSourceText(this.path(name)) : undefined;
  }

  /** The paths of what a folder holds, in the format's order, which is that of the characters. */
  entries(folder: string): string[] {
    if (!this.hasFolder(folder)) return [];
    const visible = readdirSync(this.path(folder)).filter((name) => !name.startsWith('.'));
    for (const name of visible.filter((one) => !ENTRY_NAME.test(one)))
      this.notes.add(`${folder}/${name} is left out: the format allows only letters, digits and _.- in a name.`);
    return visible
      .filter((name) => ENTRY_NAME.test(name))
      .sort()
      .map((name) => `${folder}/${name}`);
  }

  /** Over all files but those for readers, which change no verdict. */
  fingerprint(): string {
    const names = [...listFiles(this.root).filter((name) => !FOR_READERS.test(name)), '.timelimit'];
    return digest(
      names.filter((name) => this.has(name)).flatMap((name) => [name, digest([readFileSync(this.path(name))])]),
    );
  }

  fault(name: string, reason: string): Refusal {
    return new Refusal(`${join(this.place, name)}, ${reason}`);
  }

  requireJudgeable(): void {
    if (this.obstacles.size > 0) throw new Refusal(`${this.place} cannot be judged: ${[...this.obstacles].join('; ')}`);
  }
}
