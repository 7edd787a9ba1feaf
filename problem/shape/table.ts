/**
 * The turns of a loop that holds only integers with fixed bounds, kept as one array for each field. The largest inputs are
 * mostly such rows, and an array for each row would take longer to make than a C++ program takes to print them.
 */
export class Table {
  constructor(readonly columns: readonly Float64Array[]) {}

  get length(): number {
    return this.columns[0]!.length;
  }

  toTurns(): number[][] {
    return Array.from({ length: this.length }, (_, row) => this.columns.map((column) => column[row]!));
  }
}
