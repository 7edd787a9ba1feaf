/** What all charts share. Each is drawn for a laptop and for a phone, since one drawing, scaled down, has tiny labels. */
import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';

/** In pixels. */
export interface Canvas {
  readonly width: number;
  readonly fontSize: number;
  /** What a digit takes, in the widest of the usual fonts. */
  readonly digitWidth: number;
}

/** By the class with which the style sheet shows one of them. */
const CANVASES: Readonly<Record<string, Canvas>> = {
  'chart-wide': { width: 720, fontSize: 14, digitWidth: 9 },
  'chart-narrow': { width: 310, fontSize: 12, digitWidth: 7.7 },
};

/** HTML. The text of marks and axes is escaped. */
export function drawChart(optionsFor: (canvas: Canvas) => Plot.PlotOptions): string {
  const drawings = Object.entries(CANVASES).map(([className, canvas]) =>
    Plot.plot({
      document: parseHTML('<html></html>').document,
      className,
      width: canvas.width,
      style: { fontSize: `${canvas.fontSize}px` },
      color: { type: 'identity' },
      ...optionsFor(canvas),
    }),
  );
  return drawings.map((drawing) => drawing.outerHTML).join('');
}

/** The room that the longest of these labels needs. */
export const widthOfLabels = (labels: readonly string[], { digitWidth }: Canvas): number =>
  Math.ceil(digitWidth * Math.max(...labels.map((label) => label.length)));
