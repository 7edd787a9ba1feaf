/** The spreadsheets in a contest's folder. The coach may edit them at any time, and an edited one is never written again. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { newerName } from '../../checker/class/camp/totals.js';
import { Refusal } from '../../checker/common/refusal.js';
import { columnOf, readSavedTable, tableText } from '../../checker/common/saved-table.js';
import { unlessThrown } from '../../problem/unless-thrown.js';
import { textOrNothing, WrittenFiles } from '../workspace/written-files.js';
import type { ScoreTable } from '../views/camp.js';

/** After the rank, the name and the sum. */
const FIRST_PART = 3;

const plainCell = (cell: ScoreTable[number][number]): string =>
  String(cell ?? '').replace(/^\d+[.,]\d+$/, (number) => String(Number(number.replace(',', '.'))));

/** Whether an edited file still has every score of the table. Its sums and names may differ, since those are what a coach edits. */
function isUpToDate(path: string, [titles, ...rows]: ScoreTable): boolean {
  const saved = unlessThrown(Refusal, () => readSavedTable(path, (row) => columnOf(row, 'name') >= 0));
  if (!saved?.heading) return false;
  const columns = titles!.slice(FIRST_PART).map((title) => saved.heading!.cells.lastIndexOf(String(title)));
  const theirs = saved.rows.map(({ cells }) => columns.map((column) => plainCell(cells[column])).join());
  return rows.every((row) => {
    const at = theirs.indexOf(row.slice(FIRST_PART).map(plainCell).join());
    return at >= 0 && theirs.splice(at, 1).length > 0;
  });
}

export class ScoreFiles {
  private readonly written: WrittenFiles;

  constructor(private readonly folder: string) {
    this.written = new WrittenFiles(folder);
  }

  /** Returns the tables that went under a newer name, because the coach's edited file lacks some of their scores. */
  save(tables: ReadonlyMap<string, ScoreTable>): { edited: string; newer: string }[] {
    const files = new Map<string, string>();
    const dismissed: string[] = [];
    const moved = [];
    for (const [name, table] of tables) {
      const text = tableText(table);
      const place = this.placeFor(name, table, text);
      if (place === undefined) continue;
      // The coach has seen these very scores there, and deleted the file.
      if (place !== name && !existsSync(join(this.folder, place)) && this.written.has(place, text)) {
        dismissed.push(place);
        continue;
      }
      files.set(place, text);
      if (place !== name) moved.push({ edited: join(this.folder, name), newer: join(this.folder, place) });
    }
    this.written.write(files, dismissed);
    return moved;
  }

  /** Undefined if there is nothing new to write. */
  private placeFor(name: string, table: ScoreTable, text: string): string | undefined {
    const path = join(this.folder, name);
    if (!existsSync(path) || this.written.isAsWritten(name) || textOrNothing(path) === text) return name;
    return isUpToDate(path, table) ? undefined : this.placeFor(newerName(name), table, text);
  }
}
