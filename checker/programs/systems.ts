import { Refusal } from '../common/refusal.js';

/** Programs are started, measured and ended by means that Windows does not have. */
export function requireUnix(): void {
  if (process.platform !== 'win32') return;
  throw new Refusal(
    [
      'this command runs programs, and on Windows that works only inside WSL, the Linux that comes with Windows.',
      '1. In PowerShell, as an administrator, run: wsl --install',
      '2. Open Ubuntu from the Start menu, and run: sudo apt update && sudo apt install g++ python3 bubblewrap',
      '3. There, install Node 20 or later and grundy-judge, and run your command again. Your files are under /mnt/c.',
    ].join('\n'),
  );
}
