const DAY_MS = 86_400_000;
/** Spreadsheets count days from here. */
const EPOCH_MS = Date.UTC(1899, 11, 30);
/** 31 December 9999, where their calendar ends. */
const LAST_SERIAL = 2_958_465;

/** A spreadsheet's count of days as `YYYY-MM-DD HH:mm:ss`, with milliseconds if there are any. */
export function serialToWallTime(serial: number, precisionMs: number): string | undefined {
  if (!(serial >= 0 && serial < LAST_SERIAL)) return undefined;
  const ms = Math.round((serial * DAY_MS) / precisionMs) * precisionMs;
  return new Date(EPOCH_MS + ms)
    .toISOString()
    .replace('T', ' ')
    .replace(/(?:\.000)?Z$/, '');
}
