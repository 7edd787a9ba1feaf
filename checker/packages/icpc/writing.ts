/** What every writer of a package needs. */
import { stringify } from 'yaml';

export const asYaml = (value: object): string =>
  stringify(value, { aliasDuplicateObjects: false, version: '1.1', lineWidth: 0 });

/** A name that all the formats permit for a file or folder. */
export const entryName = (name: string): string => name.replace(/[^\w.-]+/g, '_').replace(/^[.-]/, '_');

/** `wanted`, or else the first of "2_wanted", "3_wanted"... that is not taken. */
export function freeName(wanted: string, isTaken: (name: string) => boolean): string {
  let name = wanted;
  for (let count = 2; isTaken(name); count++) name = `${count}_${wanted}`;
  return name;
}

export const shellScript = (lines: readonly string[]): string => ['#!/bin/sh', ...lines, ''].join('\n');
