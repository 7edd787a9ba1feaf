/** Reads what an ICPC package says, without building or running anything of it. */
import type { PackageFolder } from './folder.js';
import { checkLayout } from './layout.js';
import { readMetadata, type Metadata } from './metadata.js';
import { pickScoring } from './pick-scoring.js';
import type { Scoring } from './scoring.js';
import { readRulesFile, type RulesFile } from './submission-rules.js';
import { readTestData, type Group } from './test-data.js';
import { titleInStatement } from './title.js';

export interface PackageFiles {
  readonly folder: PackageFolder;
  readonly metadata: Metadata;
  readonly data: Group;
  readonly scoring: Scoring;
  readonly rules: RulesFile;
}

export async function readFolder(folder: PackageFolder): Promise<PackageFiles> {
  const stated = readMetadata(folder);
  folder.keepsAnyName = stated.domjudgeSign !== undefined;
  const metadata = { ...stated, title: stated.title || (await titleInStatement(folder)) || folder.id };
  checkLayout(folder);
  const data = readTestData(folder, metadata);
  return { folder, metadata, data, scoring: pickScoring(folder, metadata, data), rules: readRulesFile(folder) };
}
