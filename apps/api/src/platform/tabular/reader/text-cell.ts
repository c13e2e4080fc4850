import { foldForSearch, toLatinDigits } from '@tajir/domain';
import { unguardFormula } from '../formula-guard';
import { Fault } from './problems';
import { remembering } from './remembering';

const PLAIN_ASCII = /^[ -~]*$/;
/** Nearly every code is such, and no rule below changes or refuses one but for its length. */
const PLAIN_CODE = /^[\w*][\w*-]*$/;
const ODD_SPACE = /[\p{Cc}\p{Zl}\p{Zp}\u00a0\u202f\ufeff]+/gu;
const INVISIBLE = /\p{Cf}/gu;
const VISIBLE = /[^\s\p{Cc}\p{Cf}]/u;

/** Bytes that fit no character, or Arabic in UTF-8 that was read as a Windows code page. */
const DAMAGED = /\ufffd|(?:[طظØÙ][\u00a1-\u00bf\u2018-\u2030]){2}/;

/** Saving in a code page puts `?` for each letter that it lacks, as Windows-1256 does for ڕ and ێ. */
const LOST_LETTERS = /\?\p{Script=Arabic}|^\?{3}/u;

/** `="0042"` and `'0042`: two ways in which people keep a spreadsheet from dropping zeros. */
const QUOTED_FORMULA = /^="([^"]*)"$/;
const QUOTED_NUMBER = /^'(?=\d+$)/;

const SCIENTIFIC = /^(\d)(?:[.,](\d+))?E\+(\d+)$/i;
/** A shorter number in scientific notation may have been a code with an E in it, like `0412E0`. */
const SHORTEST_SPELT_OUT = 7;

/** Invisible. Starts a workbook's number that has decimals, whose point is then never in doubt. */
export const TYPED_NUMBER = '\u2064';

/** These stand for a workbook's cells that have no value of their own. */
export const UNSAVED_FORMULA = '#FORMULA!';
export const MERGED_NUMBER = '#MERGED!';

const SPREADSHEET_ERROR = /^#(?:N\/A|NAME\?|(?:NULL|DIV\/0|VALUE|REF|NUM|SPILL|CALC)!|#{3,})$/;

/** No amount or date is longer. Checked first, so that a huge cell cannot stall a pattern. */
export const MAX_VALUE_LENGTH = 200;

/** Free text, as it was typed but for control characters and the space around it. */
export function cleanText(cell: string): string {
  const trimmed = cell.trim();
  const text = QUOTED_FORMULA.exec(trimmed)?.[1] ?? unguardFormula(trimmed);
  if (PLAIN_ASCII.test(text)) return text;
  return text.replace(TYPED_NUMBER, '').normalize('NFC').replace(ODD_SPACE, ' ').trim();
}

/** A number, date or code: Latin digits, and none of the marks that steer right-to-left text. */
export function cleanValue(cell: string): string {
  const text = cleanText(cell);
  if (PLAIN_ASCII.test(text)) return text;
  return toLatinDigits(text.normalize('NFKC')).replace(INVISIBLE, '').trim();
}

export function isBlank(cell: string): boolean {
  const first = cell.charAt(0);
  const startsVisibly = first > ' ' && first <= '~';
  return !startsVisibly && !VISIBLE.test(cell);
}

/** The form in which headers and keywords are compared: their letters and digits alone. */
export const wordKey = remembering((text) => {
  return foldForSearch(text).replace(/[^\p{L}\p{N}]/gu, '');
});

/** The same for a word that is given a meaning. One without letters may be `+`, `-1` or `$`. */
export function meaningKey(text: string): string {
  return /\p{L}/u.test(text) ? wordKey(text) : cleanValue(text);
}

/** Why a spreadsheet has no value for this cell, if it has none. */
export function spreadsheetFault(cell: string): Fault | undefined {
  if (!cell.startsWith('#')) return undefined;
  if (cell === UNSAVED_FORMULA) return new Fault('unsavedFormula');
  if (cell === MERGED_NUMBER) return new Fault('mergedNumber');
  return SPREADSHEET_ERROR.test(cell) ? new Fault('errorCell') : undefined;
}

function damageIn(text: string): Fault | undefined {
  if (DAMAGED.test(text) || LOST_LETTERS.test(text)) return new Fault('damagedText');
  return spreadsheetFault(text);
}

/** `7.31942058123E+11` still has all its digits; `7.31942E+11` does not. */
function spellOutCode([, first = '', rest = '', exponent]: RegExpExecArray): string | Fault {
  const isWhole = rest.length === Number(exponent) && rest.length + 1 >= SHORTEST_SPELT_OUT;
  return isWhole ? first + rest : new Fault('lostDigits');
}

export function readText(cell: string, maxLength: number): string | Fault {
  const text = cleanText(cell);
  if (text.length > maxLength) return new Fault('tooLong', { limit: maxLength });
  return damageIn(text) ?? text;
}

/** An identifier. It stays text, so `000731` keeps its zeros and `0412E7` is no number. */
export function readCode(cell: string, maxLength: number): string | Fault {
  if (cell.length <= maxLength && PLAIN_CODE.test(cell)) return cell;
  const damage = damageIn(cell.trim());
  if (damage) return damage;
  const code = cleanValue(cell).replace(QUOTED_NUMBER, '');
  const scientific = SCIENTIFIC.exec(code);
  if (scientific) return spellOutCode(scientific);
  if (code.length > maxLength) return new Fault('tooLong', { limit: maxLength });
  // Data tools write a column of whole numbers as 368.0 when one of its cells is empty.
  return code.endsWith('.0') && /^\d+\.0$/.test(code) ? code.slice(0, -2) : code;
}
