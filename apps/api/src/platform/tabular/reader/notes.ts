import type { ReadingNote } from '@tajir/contracts';
import { echo } from './problems';

/** Gathers what a reading did to many rows into one note for each cause and column. */
export class Notes {
  readonly #notes = new Map<string, ReadingNote>();

  add(code: ReadingNote['code'], column: string | null, row: number, cell: string): void {
    const key = `${code} ${column}`;
    const note = this.#notes.get(key);
    if (note) note.count += 1;
    else
      this.#notes.set(key, {
        code,
        column: column && echo(column),
        count: 1,
        row,
        example: echo(cell),
      });
  }

  all(): ReadingNote[] {
    return Array.from(this.#notes.values(), (note) => ({ ...note }));
  }
}
