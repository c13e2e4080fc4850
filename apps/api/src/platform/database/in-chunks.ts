/** A statement takes at most 65,535 values, which this many rows of any table stay under. */
const ROWS_PER_STATEMENT = 500;

/** Writes many rows with a few statements, and none if there are no rows. */
export async function inChunks<Row>(
  rows: readonly Row[],
  write: (chunk: Row[]) => Promise<unknown>,
): Promise<void> {
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
    await write(rows.slice(start, start + ROWS_PER_STATEMENT));
  }
}
