import type { CurrencyTotal } from '@tajir/contracts';
import { toDecimal } from '@tajir/domain';

/** One currency's sums as the database gives them, the amounts in minor units. */
export type Sums = Record<'currency' | 'row_count' | 'gross' | 'net', string>;

export const toCurrencyTotal = ({ currency, row_count, gross, net }: Sums): CurrencyTotal => ({
  currency,
  rows: Number(row_count),
  gross: toDecimal(BigInt(gross), currency),
  fee: toDecimal(BigInt(gross) - BigInt(net), currency),
  net: toDecimal(BigInt(net), currency),
});
