import { styleText } from 'node:util';
import type { Verdict } from '../../../problem/verdict.js';

export type TextStyle = Parameters<typeof styleText>[0];

const VERDICT_STYLES: Readonly<Record<Verdict, TextStyle>> = {
  AC: 'green',
  WA: 'red',
  PE: 'red',
  TLE: 'yellow',
  MLE: 'yellow',
  OLE: 'yellow',
  RE: 'magenta',
  CE: 'magenta',
  JE: 'inverse',
};

/** Plain when piped, or under NO_COLOR. */
export function paint(style: TextStyle, text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
}

export function paintVerdict(verdict: Verdict, width = 0): string {
  return paint(VERDICT_STYLES[verdict], verdict.padEnd(width));
}
