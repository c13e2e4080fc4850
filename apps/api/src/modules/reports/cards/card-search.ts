import { toLatinDigits } from '@tajir/domain';
import { sql } from 'kysely';
import { allOf, anyOf, isOneOf, type Condition } from '../../../platform/database/conditions';
import { matchesTypedAmount } from './typed-amount';

// For transactions and authorizations alike, under the alias `t`. Each condition fits an index of
// `transactions`: one that did not would have every search read the whole period.

const RRN_LENGTH = 12;

/** Text copied from a right-to-left page brings invisible marks along. */
export const cardTermOf = (typed: string) =>
  toLatinDigits(typed)
    .replace(/\p{Cf}/gu, '')
    .trim();

const withoutLeadingZeros = (rrn: string) => rrn.replace(/^0+/, '');

/** Whether the RRN is one of these, but for zeros at its start. */
export const hasRrnLike = (rrns: string[]) =>
  isOneOf(sql`ltrim(t.rrn, '0')`, rrns.map(withoutLeadingZeros));

export const hasAuthorizationCodeLike = (codes: string[]) =>
  isOneOf(
    sql`upper(t.authorization_code)`,
    codes.map((code) => code.toUpperCase()),
  );

function matchesRrn(term: string): Condition {
  // A spreadsheet drops an RRN's leading zeros, and people copy it from there.
  const fullRrn = /^[1-9]\d{4,}$/.test(term) ? term.padStart(RRN_LENGTH, '0') : term;
  // Its index tells letter cases apart, so the likely ones are each tried.
  const rrns = [...new Set([term, term.toUpperCase(), term.toLowerCase()])];
  return allOf([hasRrnLike(rrns), isOneOf(sql.ref('t.rrn'), [...rrns, fullRrn])]);
}

/** A card's last four digits. Its first ones count too, as far as both sides know them. */
export function matchesCardNumber(term: string): Condition {
  const [, first = '', lastFour] = /^(?:(\d{0,6})[*•X ]+)?(\d{4})$/i.exec(term) ?? [];
  if (!lastFour) return sql`FALSE`;

  const storedFirst = sql`split_part(left(t.card_number, -4), '*', 1)`;
  return allOf([
    sql`right(t.card_number, 4) = ${lastFour}`,
    ...(first ? [sql<boolean>`starts_with(${first}, left(${storedFirst}, ${first.length}))`] : []),
  ]);
}

/** A reference joined from several columns starts with the payment's own, which is enough. */
function matchesReference(term: string): Condition {
  const [firstWord] = term.split(' ');
  return allOf([
    sql`upper(split_part(t.reference, ' ', 1)) = upper(${firstWord})`,
    ...(firstWord === term ? [] : [sql<boolean>`upper(t.reference) = upper(${term})`]),
  ]);
}

/** What is typed may be any of several things, so each is tried. */
export function matchesCardSearch(typed?: string): Condition {
  if (!typed) return sql`TRUE`;

  const term = cardTermOf(typed);
  return anyOf([
    matchesRrn(term),
    hasAuthorizationCodeLike([term]),
    matchesCardNumber(term),
    matchesReference(term),
    matchesTypedAmount(term.toUpperCase()),
  ]);
}
