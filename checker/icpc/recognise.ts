import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isFolder } from '../files.js';

export const MANIFEST = 'problem.yaml';
export const DOMJUDGE_INI = 'domjudge-problem.ini';
export const ZIP_ENDING = /\.(zip|kpp)$/i;

export function isPackageFolder(folder: string): boolean {
  return [MANIFEST, DOMJUDGE_INI].some((name) => existsSync(join(folder, name)));
}

export function isIcpcPackage(place: string): boolean {
  return isFolder(place) ? isPackageFolder(place) : ZIP_ENDING.test(place);
}
