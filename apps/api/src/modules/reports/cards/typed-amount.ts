import { CURRENCIES, isCurrency, parseAmount, readTypedDecimal } from '@tajir/domain';
import { sql } from 'kysely';
import {
  allOf,
  isOneOf,
  matchesFilter,
  type Condition,
} from '../../../platform/database/conditions';
import { majorUnits } from '../../../platform/database/major-units';

/** For any table named `t` with an amount and a currency. */
export const AMOUNT = majorUnits('t.amount_minor', 't.currency');

/** How many minor units the amount is, without its sign, in any of these currencies. */
function sizesOf(amount: string, currencies: readonly string[]): string[] {
  const parsed = currencies.map((currency) => parseAmount(amount.replace('-', ''), currency));
  return [...new Set(parsed.flatMap((each) => (each.ok ? [String(each.minor)] : [])))];
}

/** An amount, alone or with its currency as the screen shows it: `3,250 IQD`. */
export function matchesTypedAmount(term: string): Condition {
  const currency = /[A-Z]{3}/.exec(term)?.[0];
  const isPriced = currency !== undefined && isCurrency(currency);
  const amount = readTypedDecimal(isPriced ? term.replace(currency, '') : term);
  if (!amount) return sql`FALSE`;

  return allOf([
    // This only narrows the rows by index.
    isOneOf(sql`abs(t.amount_minor)`, sizesOf(amount, isPriced ? [currency] : CURRENCIES)),
    // Without a minus, an amount also finds the refunds of that size.
    sql`${amount} IN (${AMOUNT}, abs(${AMOUNT}))`,
    matchesFilter(sql.ref('t.currency'), { eq: currency }),
  ]);
}
