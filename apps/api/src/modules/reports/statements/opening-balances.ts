import { amountIssue, type OpeningBalance, type OpeningBalanceFields } from '@tajir/contracts';
import { parseAmount, toDecimal } from '@tajir/domain';
import type { Selectable } from 'kysely';
import type { Db } from '../../../platform/database/database';
import type { Tables } from '../../../platform/database/tables';
import { fieldRefusal, notFound, Refusal } from '../../../platform/refusal';
import { recordAudit } from '../../audit';
import type { Asking } from '../serving/served-report';
import { booksOf } from './books';

/** Each month from there on gets a statement, so a mistyped year would make thousands. */
const EARLIEST_MONTH = '2000-01';

const toOpeningBalance = (row: Selectable<Tables['opening_balances']>): OpeningBalance => ({
  currency: row.currency,
  month: row.month.slice(0, 'YYYY-MM'.length),
  amount: toDecimal(BigInt(row.amount_minor), row.currency),
  enteredBy: row.entered_by,
  enteredAt: row.entered_at.toISOString(),
});

export async function listOpeningBalances(asking: Asking): Promise<OpeningBalance[]> {
  const rows = await asking.services.db
    .selectFrom('opening_balances')
    .selectAll()
    .where('merchant_id', '=', booksOf(asking).merchant.id)
    .orderBy('currency')
    .execute();
  return rows.map(toOpeningBalance);
}

/** Takes away the stored balance. The merchant is locked, so that two admins' changes take turns. */
async function takeBalance(trx: Db, merchantId: string, currency: string) {
  await trx
    .selectFrom('merchants')
    .select('id')
    .where('id', '=', merchantId)
    .forNoKeyUpdate()
    .execute();
  const row = await trx
    .deleteFrom('opening_balances')
    .where('merchant_id', '=', merchantId)
    .where('currency', '=', currency)
    .returningAll()
    .executeTakeFirst();
  return row && toOpeningBalance(row);
}

function audit(
  trx: Db,
  asking: Asking,
  currency: string,
  change: Partial<Record<'before' | 'after', OpeningBalance>>,
) {
  const { caller } = asking;
  return recordAudit(trx, {
    action: change.after ? 'opening_balance.entered' : 'opening_balance.removed',
    actor: caller,
    institutionId: caller.institution.id,
    merchantId: booksOf(asking).merchant.id,
    subjectId: currency,
    details: change,
  });
}

export async function setOpeningBalance(
  asking: Asking,
  { currency, month, amount }: OpeningBalanceFields,
): Promise<OpeningBalance> {
  const { services, caller } = asking;
  const { merchant, today } = booksOf(asking);
  const parsed = parseAmount(amount, currency);
  if (!parsed.ok) {
    throw new Refusal('VALIDATION_FAILED', {
      issues: [amountIssue('amount', parsed.fault, currency)],
    });
  }
  if (month < EARLIEST_MONTH) throw fieldRefusal('month', 'tooSmall', EARLIEST_MONTH);
  if (`${month}-01` > today) throw fieldRefusal('month', 'dayInFuture');

  return services.db.transaction().execute(async (trx) => {
    const before = await takeBalance(trx, merchant.id, currency);
    const row = await trx
      .insertInto('opening_balances')
      .values({
        merchant_id: merchant.id,
        currency,
        month: `${month}-01`,
        amount_minor: parsed.minor.toString(),
        entered_by: caller.email,
        entered_at: services.now(),
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    const after = toOpeningBalance(row);
    await audit(trx, asking, currency, { before, after });
    return after;
  });
}

export async function removeOpeningBalance(asking: Asking, currency: string): Promise<void> {
  await asking.services.db.transaction().execute(async (trx) => {
    const before = await takeBalance(trx, booksOf(asking).merchant.id, currency);
    if (!before) throw notFound();
    await audit(trx, asking, currency, { before });
  });
}
