import { availableParallelism } from 'node:os';
import { gamePackage } from '../../checker/game/game-package.js';
import type { Package } from '../../checker/package.js';
import type { ReportProgress } from '../../checker/progress.js';
import { Refusal } from '../../checker/refusal.js';
import { Runner, type RunnerOptions } from '../../checker/run/runner.js';
import { CATALOGUE } from '../catalogue.js';
import { catalogueFiles, loadGame, type OpenGame } from '../games/load.js';
import { printable } from '../views/terminal/printable.js';
import { ProgressLine } from '../views/terminal/progress-line.js';

const MAX_DEFAULT_JOBS = 8;

/** What one command opens, and closes again however it ends. */
export class Workspace implements AsyncDisposable {
  readonly onProgress: ReportProgress = (progress) => this.progress.show(progress);
  private readonly options: RunnerOptions;
  private readonly progress = new ProgressLine();
  private readonly resources: AsyncDisposable[] = [];
  private startedRunner: Runner | undefined;

  constructor(
    readonly signal: AbortSignal,
    jobs = Math.min(availableParallelism(), MAX_DEFAULT_JOBS),
  ) {
    this.options = { jobs, signal, onProgress: this.onProgress };
  }

  get runner(): Runner {
    return (this.startedRunner ??= this.keep(new Runner(this.options)));
  }

  async game(name: string): Promise<OpenGame> {
    if (!CATALOGUE.some(({ id }) => id === name))
      throw new Refusal(`there is no problem "${name}": \`grundy list\` shows them all`);
    return this.keep(await loadGame(catalogueFiles(name), this.options));
  }

  async problem(name: string): Promise<Package> {
    return gamePackage(await this.game(name));
  }

  /** A remark on standard error, where it stays out of JSON and contest output. */
  note(text: string): void {
    this.progress.clear();
    process.stderr.write(`${printable(text)}\n`);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.progress.stop();
    await Promise.all(this.resources.splice(0).map((resource) => resource[Symbol.asyncDispose]()));
  }

  private keep<Resource extends AsyncDisposable>(resource: Resource): Resource {
    this.resources.push(resource);
    return resource;
  }
}
