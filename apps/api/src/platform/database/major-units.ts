import { currenciesWithDecimals } from '@tajir/domain';
import { sql, type RawBuilder } from 'kysely';

const listOf = (decimals: number) =>
  sql.join(currenciesWithDecimals(decimals).map((currency) => sql.lit(currency)));

/**
 * An amount as the exact number that people see, for sorting and filtering. In minor units,
 * 400 dollars would be less than 250 dinars.
 */
export function majorUnits(minorColumn: string, currencyColumn: string): RawBuilder<string> {
  const currency = sql.ref(currencyColumn);
  return sql`(${sql.ref(minorColumn)} * CASE
    WHEN ${currency} IN (${listOf(3)}) THEN 0.001
    WHEN ${currency} IN (${listOf(0)}) THEN 1
    ELSE 0.01
  END)`;
}
