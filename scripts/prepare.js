/** npm's `prepare`: builds dist/, for a tarball or an install from git. Without dist/ the command runs from its sources. */
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import process from 'node:process';

// npx prepares a checkout before every command, and a global install from git does so with no dependencies in place.
if (process.env.npm_command !== 'exec' && existsSync('node_modules/typescript')) {
  execSync('tsx scripts/bundle.ts && tsc --project tsconfig.library.json', { stdio: 'inherit' });
}
