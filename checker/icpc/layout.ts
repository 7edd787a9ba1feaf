/** Names what lies in a package where nothing looks for it, and links that the format forbids. */
import { listInWords } from '../../problem/text.js';
import { isInside } from '../files.js';
import { JUDGED_PARTS, type PackageFolder } from './folder.js';

/** The format says that a judge does not run these, or runs them only to draw pictures. */
const FOR_PEOPLE = /^((problem_)?statement|solution|attachments|generators|(in|out)put_visualizer|problem_slide)$/;
const UNREAD = new Map([
  ['graders', 'custom graders are not supported'],
  ['submissions.json', "DOMjudge's languages and entry points for submissions are not supported"],
]);

export function checkLayout(folder: PackageFolder): void {
  for (const name of folder.entries('').filter((one) => !JUDGED_PARTS.includes(one) && !FOR_PEOPLE.test(one))) {
    const why = UNREAD.get(name) ?? (folder.hasFolder(name) ? 'the format has no folder of that name' : undefined);
    if (why !== undefined) folder.notes.add(`${name} is not read: ${why}.`);
  }
  if (folder.hasFolder('static_validator')) folder.obstacles.add('static validators are not supported');

  const root = folder.realPath('')!;
  const outside: string[] = [];
  for (const name of JUDGED_PARTS.flatMap((part) => folder.files(part))) {
    const real = folder.realPath(name);
    if (real === undefined && folder.has(name)) folder.obstacles.add(`${name} is a link to nothing`);
    if (real !== undefined && !isInside(root, real)) outside.push(name);
  }
  if (outside.length > 0)
    folder.notes.add(
      `Links lead out of the package to ${listInWords(outside, 3)}. They are followed here, but the format forbids them.`,
    );
}
