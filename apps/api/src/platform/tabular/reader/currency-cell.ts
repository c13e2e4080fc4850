import { isCurrency } from '@tajir/domain';
import { cleanValue } from './text-cell';

/**
 * Whole names only: another country's dollar or dinar is not one of these. The numbers are those
 * of ISO 4217, which card switches write.
 */
const CURRENCY_WORDS = Object.entries({
  IQD: /^(?:368|iraqi ?dinars?|(?:بال|ال)?د[يی]نار ?(?:ال)?عراقي|د\.ع\.?)$/iu,
  USD: /^(?:840|(?:us ?)?dollars?|(?:us)?\$|دۆلار|(?:بال|ال)?دولار(?: ?(?:ال)?[أا]مريكي)?)$/iu,
  EUR: /^(?:978|euros?|€|(?:بال|ال)?يورو)$/iu,
  GBP: /^£$/,
  LBP: /^ل\.ل\.?$/,
});

/** The currency that a code, a sign or a name stands for. */
export function readCurrency(cell: string): string | undefined {
  const name = cleanValue(cell).toUpperCase();
  if (isCurrency(name)) return name;
  return CURRENCY_WORDS.find(([, pattern]) => pattern.test(name))?.[0];
}

const ANY_DINAR = /^(?:dinars?|(?:بال|ال)?د[يی]نار)$/iu;

/** As `readCurrency`, but a bare "dinar" is Iraq's: for where something else can contradict it. */
export function readUnit(unit: string): string | undefined {
  return ANY_DINAR.test(cleanValue(unit)) ? 'IQD' : readCurrency(unit);
}

/** Takes apart a header such as `Amount (IQD)`. */
export function splitUnit(header: string): { name: string; currency: string | undefined } {
  const [, name = '', unit = ''] = /^([^([]*)[([]([^([]+)[)\]]$/.exec(header) ?? [];
  const currency = readUnit(unit);
  return { name: currency ? name : header, currency };
}
