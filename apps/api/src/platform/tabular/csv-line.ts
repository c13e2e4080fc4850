/** Tells Excel that the file is UTF-8; without it, Arabic opens as gibberish. */
export const BYTE_ORDER_MARK = '\ufeff';

export const LINE_END = '\r\n';

// Semicolons and tabs are quoted too, since some spreadsheets split on them whatever the file uses.
const NEEDS_QUOTES = /[",;\t\r\n]/;

export function csvCell(text: string): string {
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** One line of RFC 4180 CSV. Pass users' text through `guardFormula` first. */
export function csvLine(cells: readonly string[]): string {
  return cells.map(csvCell).join(',') + LINE_END;
}
