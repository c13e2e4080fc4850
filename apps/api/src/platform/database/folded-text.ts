import { PLAIN_LETTER } from '@tajir/domain';
import { sql, type RawBuilder } from 'kysely';

const DIGITS = [...'٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹'].map((digit, index) => [digit, `${index % 10}`] as const);
const REPLACEMENTS = [...PLAIN_LETTER, ...DIGITS];
const VARIANTS = REPLACEMENTS.map(([variant]) => variant).join('');
const PLAIN = REPLACEMENTS.map(([, plain]) => plain).join('');

/** Latin and Arabic diacritics, the tatweel and direction marks. */
const IGNORED = String.raw`[\u0300-\u036f\u064b-\u065f\u0670\u0640\u061c\u200b-\u200f\u2066-\u2069]`;

/** Columns as `foldForSearch` would have them, for feed tables, which keep no `search_text`. */
export function foldedText(...columns: string[]): RawBuilder<string> {
  const joined = sql`concat_ws(' ', ${sql.join(columns.map((column) => sql.ref(column)))})`;
  const bare = sql`regexp_replace(normalize(${joined}, NFKD), ${IGNORED}, '', 'g')`;
  return sql`translate(lower(${bare}), ${VARIANTS}, ${PLAIN})`;
}
