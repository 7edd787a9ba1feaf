import { EventEmitter, setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import { NO_TOOLS } from '../../checker/programs/languages/own-tools.js';
import { isFolder } from '../../checker/common/files.js';
import { isPackagePlace } from '../../checker/packages/formats.js';
import { SHAPE_IMPORTS } from '../../checker/packages/shape/shape-imports.js';
import type { Package } from '../../checker/judging/package.js';
import type { Progress, ReportProgress } from '../../checker/common/progress.js';
import { Refusal } from '../../checker/common/refusal.js';
import { Runner, type RunnerOptions } from '../../checker/programs/runner.js';
import type { SandboxStatus } from '../../checker/programs/sandbox/sandbox.js';
import { CATALOGUE, isInCatalogue } from '../catalogue.js';
import { catalogueFiles, loadGame, type OpenGame } from '../games/load.js';
import { isOwnGame, GAME_FILE, ownGameFiles } from '../games/own-game.js';
import { presentedGame } from '../games/presented.js';
import type { PresentedPackage } from '../../checker/packages/presented.js';
import { presentedIcpc } from './presented-icpc.js';
import { didYouMean } from '../../problem/suggestions.js';

const MAX_DEFAULT_JOBS = 8;

export const isShapeFile = (name: string): boolean => /\.shape(\.txt)?$/i.test(name) && !isFolder(name);
export const namesPackage = (name: string): boolean => !isInCatalogue(name) && isPackagePlace(name);

/** A workspace prints nothing. Whoever opens it may listen to these. */
export type WorkspaceEvents = EventEmitter<{
  remark: [text: string];
  progress: [progress: Progress];
  /** How far the whole command is. */
  overall: [text: string];
  /** The command starts to talk with the user, so progress must no longer be shown. */
  dialogue: [];
}>;

export interface SandboxUse {
  readonly about: 'solutions' | 'helpers';
  readonly status: SandboxStatus;
  /** The folders of setters' games. Their TypeScript runs inside the judge, so no sandbox holds it. */
  readonly ownGames: readonly string[];
}

export const namesProblem = (name: string): boolean => isInCatalogue(name) || isOwnGame(name) || isPackagePlace(name);

/** What one command opens, and closes again however it ends. */
export class Workspace implements AsyncDisposable {
  readonly onProgress: ReportProgress = (progress) => void this.events.emit('progress', progress);
  private readonly options: RunnerOptions;
  private readonly resources: AsyncDisposable[] = [];
  private readonly ownGames = new Set<string>();
  private startedRunner: Runner | undefined;

  constructor(
    readonly signal: AbortSignal,
    jobs = Math.min(availableParallelism(), MAX_DEFAULT_JOBS),
    wantsSandbox = true,
    readonly events: WorkspaceEvents = new EventEmitter(),
    tools = NO_TOOLS,
  ) {
    // Every open game listens for Ctrl-C, and a camp opens many.
    setMaxListeners(0, signal);
    this.options = {
      jobs,
      signal,
      onProgress: this.onProgress,
      wantsSandbox,
      tools: { ...tools, importPlugins: [SHAPE_IMPORTS] },
    };
  }

  get runner(): Runner {
    return (this.startedRunner ??= this.keep(new Runner(this.options)));
  }

  async game(name: string): Promise<OpenGame> {
    if (namesPackage(name)) {
      throw new Refusal(`${name} is an ICPC package, and this command needs the rules of a game`);
    }
    if (isShapeFile(name))
      throw new Refusal(
        `${name} describes only inputs. These commands take a shape: generate, validate, stress, slowest, gap, audit, judge and check`,
      );
    if (!isInCatalogue(name) && !isOwnGame(name)) {
      const hint = isFolder(name)
        ? `that folder has neither problem.yaml nor ${GAME_FILE}`
        : `${didYouMean(
            name,
            CATALOGUE.map(({ id }) => id),
          )}\`grundy list\` shows them all`;
      throw new Refusal(`there is no problem "${name}": ${hint}`);
    }
    const files = isInCatalogue(name) ? catalogueFiles(name) : ownGameFiles(name);
    if (!isInCatalogue(name)) this.ownGames.add(name);
    return this.keep(await loadGame(files, this.options, () => this.runner));
  }

  /** Ready for judging. A package that states no time limit has its solutions timed, unless one is `asked` for. */
  async problem(name: string, asked: { timeLimit?: number } = {}): Promise<Package> {
    return (await this.presented(name)).forJudging(asked.timeLimit);
  }

  /** With its texts, and what else it offers to people. No solution is timed, so the time limit may be a stand-in. */
  async presented(name: string): Promise<PresentedPackage> {
    if (!namesPackage(name)) return presentedGame(await this.game(name));
    const { openPackage } = await import('../../checker/packages/open.js');
    return presentedIcpc(this.runner, await openPackage(this.runner, name));
  }

  /** Nothing, unless a solution or a helper was built. */
  async sandboxUse(): Promise<SandboxUse | undefined> {
    const runner = this.startedRunner;
    const about = (['solutions', 'helpers'] as const).find((kind) => runner?.hasMet(kind));
    return about && { about, status: await runner!.sandboxStatus(about), ownGames: [...this.ownGames] };
  }

  /** Says what the package has that was left out. */
  noteOmissions(problem: Package): void {
    for (const text of problem.manifest.notes) this.note(text);
  }

  setOverall(text: string): void {
    this.events.emit('overall', text);
  }

  /** For a command that talks with the user. */
  hideProgress(): void {
    this.events.emit('dialogue');
  }

  /** A remark, which stays out of JSON and contest output. */
  note(text: string): void {
    this.events.emit('remark', text);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all(this.resources.splice(0).map((resource) => resource[Symbol.asyncDispose]()));
  }

  private keep<Resource extends AsyncDisposable>(resource: Resource): Resource {
    this.resources.push(resource);
    return resource;
  }
}
