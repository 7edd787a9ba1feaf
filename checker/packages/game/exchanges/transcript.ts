import { counted } from '../../../../problem/text.js';

export interface Entry {
  /** From 1, counting the moves of both sides. */
  readonly number: number;
  readonly side: 'you' | 'judge';
  readonly text: string;
  readonly mark?: string;
}

/** The moves of a game that are worth showing: the first few, the last few, and those around a mark. */
export type Transcript = readonly Entry[];

const KEPT_AT_EACH_END = 6;

/** Each side counts its own moves. */
export const roundOf = (number: number): number => Math.ceil(number / 2);

export function withEntry(transcript: Transcript, entry: Omit<Entry, 'number'>): Transcript {
  const number = (transcript.at(-1)?.number ?? 0) + 1;
  const marked = transcript.filter(({ mark }) => mark !== undefined);
  const isKept = (old: Entry): boolean =>
    old.number <= KEPT_AT_EACH_END ||
    old.number > number - KEPT_AT_EACH_END ||
    marked.some((one) => Math.abs(one.number - old.number) <= 1);
  return [...transcript.filter(isKept), { ...entry, number }];
}

export function writeTranscript(start: string, transcript: Transcript): string {
  const lines = transcript.flatMap(({ number, side, text, mark }, index) => {
    const skipped = number - (transcript[index - 1]?.number ?? 0) - 1;
    const line = `${String(roundOf(number)).padStart(4)}. ${`${side}:`.padEnd(6)} ${text}${mark === undefined ? '' : `   <- ${mark}`}`;
    return skipped > 0 ? [`      (${counted(skipped, 'move')} not shown)`, line] : [line];
  });
  return [`Transcript. The game starts from the position "${start}".`, ...lines].join('\n');
}
