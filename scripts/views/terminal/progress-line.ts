import type { Progress } from '../../../checker/common/progress.js';
import { printable } from './printable.js';

const REDRAW_EVERY_MS = 150;
const SPINNER = '|/-\\';
const CLEAR_LINE = '\r\x1b[K';

/** One line on standard error that tells what is going on. It shows only on a terminal, and only for work that lasts. */
export class ProgressLine {
  /** Goes before every activity: how far the whole job is. */
  overall: string | undefined;
  private latest: Progress | undefined;
  private isShown = false;
  private frames = 0;
  private readonly timer = process.stderr.isTTY ? setInterval(() => this.draw(), REDRAW_EVERY_MS).unref() : undefined;

  show(progress: Progress): void {
    this.latest = progress;
  }

  clear(): void {
    if (this.isShown) process.stderr.write(CLEAR_LINE);
    this.isShown = false;
    this.latest = undefined;
  }

  stop(): void {
    clearInterval(this.timer);
    this.clear();
  }

  private draw(): void {
    if (!this.latest) return;
    const { activity, share } = this.latest;
    const own = share === undefined ? '' : `${Math.floor(100 * share)}% `;
    const percent = this.overall === undefined ? own : `[${printable(this.overall)}] `;
    const text = `${SPINNER[this.frames++ % SPINNER.length]} ${percent}${printable(activity).replaceAll('\n', ' ')}`;
    process.stderr.write(CLEAR_LINE + text.slice(0, (process.stderr.columns || 80) - 1));
    this.isShown = true;
  }
}
