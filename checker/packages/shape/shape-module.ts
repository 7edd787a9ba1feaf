import { ShapeFile } from './shape-file.js';

/** JavaScript whose default export is the spec of a `.shape` file. Throws a `Refusal` that shows a mistake where it stands. */
export function shapeModule(path: string): string {
  const json = JSON.stringify(ShapeFile.read(path).spec, (_, value: unknown) =>
    typeof value === 'bigint' ? { bigint: String(value) } : value,
  );
  return `export default ${json.replace(/\{"bigint":"(-?\d+)"\}/g, '$1n')};`;
}
