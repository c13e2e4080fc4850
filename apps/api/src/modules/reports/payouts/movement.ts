import { TRANSACTION_TYPES } from '@tajir/contracts';
import { toDecimal } from '@tajir/domain';
import { sql } from 'kysely';

/** A count, and sums in minor units. */
export type MovementSums = Record<
  'transaction_count' | 'sales' | 'refunds' | 'chargebacks' | 'fees' | 'adjustments',
  string
>;

export const sumOfTypes = (column: string, types: readonly string[]) => sql`
  coalesce(sum(${sql.ref(`line.${column}`)}) FILTER (
    WHERE line.type IN (${sql.join(types.map((type) => sql.lit(type)))})
  ), 0)`;

/** Selects `MovementSums` from settled lines named `line`. As text, which JSON cannot round. */
export const MOVEMENT_SUMS = sql`
  ${sumOfTypes('row_count', TRANSACTION_TYPES)}::text AS transaction_count,
  ${sumOfTypes('gross_minor', ['sale'])}::text AS sales,
  ${sumOfTypes('gross_minor', ['refund'])}::text AS refunds,
  ${sumOfTypes('gross_minor', ['chargeback', 'chargeback_reversal'])}::text AS chargebacks,
  ${sumOfTypes('fee_minor', TRANSACTION_TYPES)}::text AS fees,
  ${sumOfTypes('net_minor', ['adjustment'])}::text AS adjustments`;

export const grossOf = ({ sales, refunds, chargebacks }: MovementSums) =>
  BigInt(sales) + BigInt(refunds) + BigInt(chargebacks);

export const netOf = (sums: MovementSums) => grossOf(sums) - BigInt(sums.fees);

/** The wire's `movementFields`. */
export function toMovement(sums: MovementSums, currency: string) {
  const decimal = (minor: string) => toDecimal(BigInt(minor), currency);
  return {
    transactionCount: Number(sums.transaction_count),
    sales: decimal(sums.sales),
    refunds: decimal(sums.refunds),
    chargebacks: decimal(sums.chargebacks),
    fees: decimal(sums.fees),
    adjustments: decimal(sums.adjustments),
  };
}
