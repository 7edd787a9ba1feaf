/** Which way of scoring a package asks for, and which of its keys that way does not read. */
import { domjudgeScoring } from './domjudge-scoring.js';
import type { PackageFolder } from './folder.js';
import { groupScoring } from './group-scoring.js';
import { legacyScoring } from './legacy-scoring.js';
import type { Metadata } from './metadata.js';
import { passOrFail, topGroup, type Scoring } from './scoring.js';
import { GRADER_KEYS, GROUP_KEYS } from './settings.js';
import { groupsUnder, type Group } from './test-data.js';
import { noteIgnoredKeys } from './yaml.js';

export function pickScoring(folder: PackageFolder, metadata: Metadata, data: Group): Scoring {
  const groups = [data, ...groupsUnder(data)];
  const uses = (keys: readonly string[]): boolean =>
    groups.some(({ file }) => file?.keys.some((key) => keys.includes(key)));
  const ignore = (keys: readonly string[], why: string, where = groups): void => {
    for (const file of where.flatMap((group) => group.file ?? []))
      noteIgnoredKeys(
        folder,
        file.name,
        file.keys.filter((key) => keys.includes(key)),
        why,
      );
  };

  // Tests from elsewhere still need a subtask to be in.
  if (data.items.length === 0) return passOrFail({ ...data, items: [{ ...data, name: 'secret' }] });
  const secret = topGroup(data, 'secret');
  if (!metadata.isScored) ignore([...GRADER_KEYS, ...GROUP_KEYS], 'problem.yaml does not say "type: scoring"');
  if (!metadata.isScored || !secret) return passOrFail(data);

  if (metadata.isLegacy) {
    ignore(GROUP_KEYS, 'the legacy version does not have it');
    if (metadata.domjudgeSign === undefined) return legacyScoring(folder, metadata, data);
    if (data.file) return domjudgeScoring(folder, metadata.domjudgeSign, data);
    folder.notes.add(
      "Scores follow the format's default grader. DOMjudge scores in another way, and needs data/testdata.yaml.",
    );
    return legacyScoring(folder, metadata, data);
  }
  // Early drafts of 2023-07 still had the legacy grader, and problemtools scores them by it.
  if (uses(GRADER_KEYS) && !uses(GROUP_KEYS)) {
    folder.notes.add('Scores follow the legacy grader because the groups use only its keys, such as accept_score.');
    return legacyScoring(folder, metadata, data);
  }
  ignore([...GRADER_KEYS, 'on_reject'], 'only the legacy version has it');
  ignore(
    GROUP_KEYS,
    'only data/secret is scored',
    groups.filter(({ name }) => !name.startsWith('secret')),
  );
  return groupScoring(folder, data, secret);
}
