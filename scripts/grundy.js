#!/usr/bin/env node
import { register } from 'tsx/esm/api';

// The user's own tsconfig.json has no say in how the judge is loaded.
register({ tsconfig: false });
await import('./cli/main.ts');
