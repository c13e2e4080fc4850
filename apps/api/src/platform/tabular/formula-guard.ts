/** Text that a spreadsheet would run, or such text behind apostrophes of its own. */
const FORMULA_START = /^'*[=+\-@\t\r]/;

/** Keeps a CSV cell from being run as a formula, in a way that `unguardFormula` undoes exactly. */
export function guardFormula(text: string): string {
  return FORMULA_START.test(text) ? `'${text}` : text;
}

export function unguardFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA_START.test(cell) ? cell.slice(1) : cell;
}
