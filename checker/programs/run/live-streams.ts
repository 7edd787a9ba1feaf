import type { Listener, LiveRun } from './process.js';

/** As in streams.h. A receipt is sent well before the sender must stop, so the two sides never wait for each other. */
const BYTES_AHEAD = 1 << 16;
const RECEIPT_EVERY = 1 << 14;

/** The judge's side of the frames of one dialogue. Like a pipe, it holds back whichever side runs ahead. */
export class LiveStreams {
  private isOver = false;
  private inputUnreceipted = 0;
  private outputUnreceipted = 0;
  private readonly waitingForRoom: (() => void)[] = [];

  readonly channel: Omit<LiveRun, 'result'> = {
    send: (bytes) => {
      this.tell('I', bytes);
      this.inputUnreceipted += bytes.length;
      return this.hasRoom ? undefined : new Promise((resolve) => this.waitingForRoom.push(resolve));
    },
    excuse: () => this.tell('W'),
    close: () => this.tell('C'),
    kill: () => this.tell('K'),
  };

  constructor(
    private readonly listener: Listener,
    private readonly sendFrame: (kind: string, payload?: Uint8Array) => void,
  ) {}

  onFrame(kind: string, payload: Buffer): void {
    if (kind === 'O') void Promise.resolve(this.listener.hear(payload)).then(() => this.giveReceipt(payload.length));
    if (kind === 'Z') this.listener.hearEnd?.();
    if (kind === 'W') this.listener.onWork?.(Number(payload.toString()) / 1000);
    if (kind === 'T') this.inputUnreceipted -= Number(payload.toString());
    if (kind === 'X') this.isOver = true;
    if (this.hasRoom) for (const resolve of this.waitingForRoom.splice(0)) resolve();
  }

  /** For a launcher that has gone without a last frame. */
  end(): void {
    this.onFrame('X', Buffer.alloc(0));
  }

  private get hasRoom(): boolean {
    return this.isOver || this.inputUnreceipted < BYTES_AHEAD;
  }

  private giveReceipt(length: number): void {
    this.outputUnreceipted += length;
    if (this.outputUnreceipted < RECEIPT_EVERY) return;
    this.tell('T', Buffer.from(String(this.outputUnreceipted)));
    this.outputUnreceipted = 0;
  }

  /** Once this run is over, the launcher may be serving another. */
  private tell(kind: string, payload?: Uint8Array): void {
    if (!this.isOver) this.sendFrame(kind, payload);
  }
}
