import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isFolder } from '../../common/files.js';

export const MANIFEST = 'problem.yaml';
export const DOMJUDGE_INI = 'domjudge-problem.ini';
export const POLYGON_MANIFEST = 'problem.xml';
export const ZIP_ENDING = /\.(zip|kpp)$/i;

const hasIcpcManifest = (folder: string): boolean =>
  [MANIFEST, DOMJUDGE_INI].some((name) => existsSync(join(folder, name)));

/** A folder that is in both formats is read as an ICPC package. */
export const isPolygonFolder = (folder: string): boolean =>
  existsSync(join(folder, POLYGON_MANIFEST)) && !hasIcpcManifest(folder);

export const isPackageFolder = (folder: string): boolean => hasIcpcManifest(folder) || isPolygonFolder(folder);

/** A Polygon package counts, since it is opened as its translation. */
export function isIcpcPackage(place: string): boolean {
  return isFolder(place) ? isPackageFolder(place) : ZIP_ENDING.test(place);
}
