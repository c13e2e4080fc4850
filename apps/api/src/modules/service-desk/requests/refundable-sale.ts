import type { RequestedSale } from '@tajir/contracts';
import { sql, type Selectable } from 'kysely';
import type { Db } from '../../../platform/database/database';
import { isSerialId } from '../../../platform/database/ids';
import type { Tables } from '../../../platform/database/tables';
import { fieldRefusal, notFound } from '../../../platform/refusal';
import { isInScope, type DataScope } from '../../merchants';
import { wireAmount } from '../../payments';

type Sale = Selectable<Tables['transactions']>;

/** RRNs recur, so the card must fit too. */
const isOfSameCharge = ({ merchant_id, rrn, card_number }: Sale) => sql<boolean>`(
  merchant_id = ${merchant_id} AND ltrim(rrn, '0') = ltrim(${rrn}::text, '0')
  AND coalesce(right(card_number, 4) = right(${card_number}::text, 4), TRUE)
)`;

/** A link's payment is refunded from the link, and must not be refunded here as well. */
async function isLinkPayment(db: Db, sale: Sale): Promise<boolean> {
  const payment = await db
    .selectFrom('payments')
    .select('id')
    .where(isOfSameCharge(sale))
    .where(
      sql<boolean>`abs(extract(epoch FROM paid_at - ${sale.occurred_at}::timestamptz)) < 86400`,
    )
    .executeTakeFirst();
  return payment !== undefined;
}

/**
 * The sale less its chargebacks, its refunds and those that are asked for. A completed request
 * reaches the feed later as a refund, so of those two only the larger counts.
 */
async function refundableMinor(db: Db, sale: Sale): Promise<bigint> {
  const { rows } = await sql<{ minor: string }>`
    WITH asked AS (
      SELECT
        coalesce(sum(amount_minor) FILTER (WHERE status = 'PENDING'), 0) AS pending,
        coalesce(sum(amount_minor) FILTER (WHERE status = 'COMPLETED'), 0) AS completed,
        -- A file may give only the day.
        coalesce(min(created_at) FILTER (WHERE status = 'COMPLETED') - interval '1 day', 'infinity')
          AS since
      FROM requests
      WHERE merchant_id = ${sale.merchant_id} AND sale ->> 'reference' = ${sale.reference}
    ), taken AS (
      SELECT -amount_minor AS minor, type = 'refund' AND occurred_at > since AS may_be_asked
      FROM transactions, asked
      WHERE ${isOfSameCharge(sale)} AND type <> 'sale' AND currency = ${sale.currency}
        AND occurred_at > ${sale.occurred_at}::timestamptz - interval '1 day'
    )
    SELECT greatest(0, ${sale.amount_minor}::bigint - pending
      - greatest(0, (SELECT sum(minor) FROM taken WHERE NOT may_be_asked))
      - greatest(completed, (SELECT sum(minor) FROM taken WHERE may_be_asked))
    )::text AS minor
    FROM asked`.execute(db);
  return BigInt(rows[0]?.minor ?? 0);
}

export async function findRefundableSale(db: Db, scope: DataScope, id: string) {
  if (!isSerialId(id)) throw notFound();
  const sale = await db
    .selectFrom('transactions')
    .selectAll()
    .where(isInScope(scope, 'transactions'))
    .where('id', '=', id)
    .where('type', '=', 'sale')
    .executeTakeFirstOrThrow(notFound);
  if (await isLinkPayment(db, sale)) throw fieldRefusal('transactionId', 'paidByLink');
  return { sale, maximumMinor: await refundableMinor(db, sale) };
}

export const toRequestedSale = (sale: Sale): RequestedSale => ({
  reference: sale.reference,
  rrn: sale.rrn,
  cardNumber: sale.card_number,
  amount: wireAmount(sale.amount_minor, sale.currency),
  transactionDate: sale.occurred_at.toISOString(),
});
