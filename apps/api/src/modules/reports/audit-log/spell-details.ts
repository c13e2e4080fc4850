import type { AuditEntry } from '@tajir/contracts';
import { formatAmount, isCurrency, isDecimal, readUserAgent } from '@tajir/domain';
import type { AuditWords } from './audit-words';

type Details = Record<string, unknown>;

/** The first of these that an entry has names its record. */
const NAMING_FIELDS = ['number', 'name', 'fileName', 'email', 'report', 'document', 'amount'];

const MONEY_FIELD = /^(amount|total|discount|tax|gross|fee|net|\w+Price)$/;

/** A spreadsheet refuses a longer cell, which two whole legal texts could make. */
const MAX_CELL_LENGTH = 32_000;

const isRecord = (value: unknown): value is Details =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The values around one, where an amount finds its currency. */
interface Context {
  words: AuditWords;
  siblings: Details;
}

function spellDevice(label: string, { texts }: AuditWords) {
  const { browser, system } = readUserAgent(label);
  return browser && system ? [browser, system].join(texts.separator) : label;
}

function spellText(field: string, text: string, { words, siblings: { currency } }: Context) {
  if (field === 'device') return spellDevice(text, words);

  const isMoney = MONEY_FIELD.test(field) && isDecimal(text);
  return isMoney && typeof currency === 'string' && isCurrency(currency)
    ? `${formatAmount(text, currency)} ${currency}`
    : words.value(field, text);
}

/** Null where there is nothing to say. */
function spellValue(field: string, value: unknown, context: Context): string | null {
  const { words } = context;
  const { yes, no, allOutlets, separator } = words.texts;

  if (value === null && field === 'outlets') return allOutlets;
  if (typeof value === 'boolean') return value ? yes : no;
  if (typeof value === 'number') return String(value);
  if (typeof value === 'string') return spellText(field, value, context) || null;
  if (Array.isArray(value)) {
    const items = value.flatMap((item) => spellValue(field, item, context) ?? []);
    return items.join(value.some(isRecord) ? '\n' : separator) || null;
  }
  if (!isRecord(value)) return null;

  // A filter's `eq` and `in` only hold its values.
  if ('eq' in value || 'in' in value) return spellValue(field, value.eq ?? value.in, context);
  return cellOf(spellFields(value, words), separator);
}

function spellFields(fields: Details, words: AuditWords): AuditEntry['otherDetails'] {
  return Object.entries(fields).flatMap(([field, stored]) => {
    const value = spellValue(field, stored, { words, siblings: fields });
    return value === null ? [] : [{ label: words.label(field), value }];
  });
}

function cellOf(fields: { label: string; value: string | null }[], separator = '\n') {
  const lines = fields.flatMap(({ label, value }) => (value === null ? [] : `${label}: ${value}`));
  const cell = lines.join(separator);
  return cell.length > MAX_CELL_LENGTH ? `${cell.slice(0, MAX_CELL_LENGTH)}…` : cell || null;
}

function spellChanges(details: Details, words: AuditWords): AuditEntry['changes'] {
  const before = isRecord(details.before) ? details.before : {};
  const after = isRecord(details.after) ? details.after : {};
  const spell = (field: string, side: Details) =>
    spellValue(field, side[field], { words, siblings: { ...details, ...side } });

  return Object.keys({ ...before, ...after })
    .map((field) => ({
      label: words.label(field),
      before: spell(field, before),
      after: spell(field, after),
    }))
    .filter((change) => change.before !== null || change.after !== null);
}

/** Puts an entry's stored details into words, alike for the screen and for a file. */
export function spellDetails(details: Details, words: AuditWords) {
  const naming = NAMING_FIELDS.find((field) => details[field]) ?? '';
  const { before, after, [naming]: name, ...others } = details;
  const changes = spellChanges(details, words);
  const otherDetails = spellFields(others, words);

  return {
    subject: spellValue(naming, name, { words, siblings: details }),
    changes,
    otherDetails,
    before: cellOf(changes.map(({ label, before: value }) => ({ label, value }))),
    after: cellOf(changes.map(({ label, after: value }) => ({ label, value }))),
    facts: cellOf(otherDetails),
  };
}
