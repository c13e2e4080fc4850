import { foldForSearch, toLatinDigits } from '@tajir/domain';
import { unguardFormula } from '../formula-guard';
import { Fault } from './problems';

const PLAIN_ASCII = /^[ -~]*$/;
const ODD_SPACE = /[\p{Cc}\p{Zl}\p{Zp}\u00a0\u202f\ufeff]+/gu;
const INVISIBLE = /\p{Cf}/gu;
const VISIBLE = /[^\s\p{Cc}\p{Cf}]/u;

/** Bytes that fit no character, or Arabic in UTF-8 that was read as a Windows code page. */
const DAMAGED = /\ufffd|(?:[طظØÙ][\u00a1-\u00bf\u2018-\u2030]){2}/;

/** `="0042"` and `'0042`: two ways in which people keep a spreadsheet from dropping zeros. */
const KEPT_AS_TEXT = /^(?:="([^"]*)"|'(\d+))$/;
const SCIENTIFIC = /^\d(?:[.,]\d+)?E\+\d+$/i;

/** No amount or date is longer. Checked first, so that a huge cell cannot stall a pattern. */
export const MAX_VALUE_LENGTH = 200;

/** Free text, as it was typed but for control characters and the space around it. */
export function cleanText(cell: string): string {
  const text = unguardFormula(cell.trim());
  return PLAIN_ASCII.test(text) ? text : text.normalize('NFC').replace(ODD_SPACE, ' ').trim();
}

/** A number, date or code: Latin digits, and none of the marks that steer right-to-left text. */
export function cleanValue(cell: string): string {
  const text = cleanText(cell);
  if (PLAIN_ASCII.test(text)) return text;
  return toLatinDigits(text.normalize('NFKC')).replace(INVISIBLE, '').trim();
}

export function isBlank(cell: string): boolean {
  return !VISIBLE.test(cell);
}

/** The form in which headers and keywords are compared: their letters and digits alone. */
export function wordKey(text: string): string {
  return foldForSearch(text).replace(/[^\p{L}\p{N}]/gu, '');
}

export function readText(cell: string, maxLength: number): string | Fault {
  const text = cleanText(cell);
  if (DAMAGED.test(text)) return new Fault('damagedText');
  return text.length > maxLength ? new Fault('tooLong', { limit: maxLength }) : text;
}

/** An identifier. It stays text, so `000731` keeps its zeros and `0412E7` is no number. */
export function readCode(cell: string, maxLength: number): string | Fault {
  const kept = KEPT_AS_TEXT.exec(cell.trim());
  const code = cleanValue(kept?.[1] ?? kept?.[2] ?? cell);
  if (SCIENTIFIC.test(code)) return new Fault('lostDigits');
  if (DAMAGED.test(cell)) return new Fault('damagedText');
  if (code.length > maxLength) return new Fault('tooLong', { limit: maxLength });
  // Data tools write a column of whole numbers as 368.0 when one of its cells is empty.
  return code.endsWith('.0') && /^\d+\.0$/.test(code) ? code.slice(0, -2) : code;
}
