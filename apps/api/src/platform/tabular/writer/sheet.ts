import type { Day, WallTime } from '@tajir/domain';

/** A value with enough about it for each format to write it in its own way. Null is a blank. */
export type Cell =
  | { kind: 'text'; value: string }
  | { kind: 'amount'; value: string; currency: string }
  | { kind: 'count'; value: string }
  | { kind: 'quantity'; value: string }
  | { kind: 'dateTime'; value: WallTime }
  | { kind: 'day'; value: Day }
  | null;

export interface SheetColumn {
  header: string;
  /** In characters. */
  width: number;
}

/** A table of any length, whose rows arrive in batches. */
export interface Sheet {
  title: string;
  isRightToLeft: boolean;
  columns: SheetColumn[];
  batches: AsyncIterable<Cell[][]>;
}
