/** The lengths of LaTeX as those of a web page. */

export const USUAL_PIXELS_IN_CM = 96 / 2.54;
const CM_IN: Readonly<Record<string, number>> = { cm: 1, mm: 0.1, in: 2.54, pt: 0.03515, bp: 0.03528, em: 0.4 };

export const percent = (share: number): string => `${Math.round(100 * Math.min(1, share))}%`;

/** Which part of the line a length such as `0.3\textwidth` is. */
export function shareOfLine(length: string): number | undefined {
  const match = /^\s*(\d*\.?\d+)?\s*\\(?:text|line|column)width\s*$/.exec(length);
  return match ? Number(match[1] ?? 1) : undefined;
}

export function pixelsOf(length: string, pixelsInCm: number): string | undefined {
  const [, amount, unit = ''] = /^\s*(\d*\.?\d+)\s*(\w\w)\s*$/.exec(length) ?? [];
  const pixels = Number(amount) * (unit === 'px' ? 1 : (CM_IN[unit] ?? NaN) * pixelsInCm);
  return pixels > 0 ? `${Math.round(pixels)}px` : undefined;
}

/** What follows an image in Markdown, such as `{width=30%}`, for the options of \includegraphics. `line` is the share that a whole line has. */
export function figureSize(options: string, pixelsInCm: number, line: number): string {
  const option = (name: string): string => new RegExp(`(?:^|,)\\s*${name}\\s*=([^,]*)`).exec(options)?.[1] ?? '';
  const share = shareOfLine(option('width'));
  const sizes = {
    width: share === undefined ? pixelsOf(option('width'), pixelsInCm) : percent(share * line),
    height: pixelsOf(option('height'), pixelsInCm),
    scale: Number(option('scale')) > 0 ? String(Number(option('scale'))) : undefined,
  };
  const given = Object.entries(sizes).find(([, size]) => size !== undefined);
  return given ? `{${given.join('=')}}` : '';
}
