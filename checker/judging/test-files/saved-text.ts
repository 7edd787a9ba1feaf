/** Text that a person has saved from an editor or a browser. */
import { Refusal } from '../../common/refusal.js';

export interface SavedText {
  readonly clean: Buffer;
  /** It had a byte order mark or CR line ends. A missing last line break does not count. */
  readonly isFromWindows: boolean;
}

/** The text with no byte order mark, and with LF after every line. All other bytes stay, whatever their encoding. */
export function cleanText(path: string, saved: Buffer): SavedText {
  const text = saved.toString('latin1');
  if (/^(\xff\xfe|\xfe\xff)/.test(text))
    throw new Refusal(`${path} is saved as UTF-16 (PowerShell's ">" does that): save it as UTF-8`);
  if (text.includes('\0')) throw new Refusal(`${path} is UTF-16 or binary: save it as plain UTF-8 text`);
  const plain = text.replace(/^\xef\xbb\xbf/, '').replace(/\r{1,2}\n|\r/g, '\n');
  const whole = plain === '' || plain.endsWith('\n') ? plain : `${plain}\n`;
  return { clean: whole === text ? saved : Buffer.from(whole, 'latin1'), isFromWindows: plain !== text };
}
