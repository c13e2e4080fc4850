import type { FeedKind, ProfileField, ReportDefinition, RowType } from '@tajir/contracts';
import type { AmountNotation } from '../../../platform/tabular/reader/number-cell';
import type { FeedRow } from '../reading/feed-row';
import type { RowCells } from '../reading/row-cells';
import type { Store } from '../staging/stores';

/** All that sets one kind of feed apart. Reading, staging, storing and reversing go by this. */
export interface Feed {
  kind: FeedKind;
  /** Its full export is the feed's native layout. */
  report: ReportDefinition;
  /** The field that a report's column fills, where their names differ. Null is not read. */
  fieldOfColumn?: Record<string, ProfileField | null>;
  /** Headers that processors use besides the report's. */
  otherHeaders: Partial<Record<ProfileField, string[]>>;
  otherWords?: Partial<Record<ProfileField, Record<string, string>>>;
  /** Fields that every row needs. */
  required: readonly ProfileField[];
  /** A file is taken for this kind only if it has a column for one of these. */
  telltales: readonly ProfileField[];
  /** The type of a row that names none. */
  defaultType?: RowType;
  /** Where its rows go. Totals and counts are of the first. A list of terminals has none. */
  stores: readonly Store[];
  /** Reads and checks what only this kind has. Faults are reported to `cells`. */
  complete?: (row: FeedRow, cells: RowCells, notation: AmountNotation) => void;
  /** The row of its template. */
  example: Partial<FeedRow>;
}

export function fieldOf({ fieldOfColumn }: Feed, columnKey: string): string | null {
  const field = fieldOfColumn?.[columnKey];
  return field === undefined ? columnKey : field;
}

/** Whether rows of this type count in the feed's totals. A settlement file's payouts do not. */
export function isMainType({ stores: [main] }: Feed, type: RowType): boolean {
  return main?.types.includes(type) ?? true;
}
