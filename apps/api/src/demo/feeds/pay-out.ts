import type { Institution } from '@tajir/contracts';
import { addDays, dayInZone, sumOf, toDecimal, type Day } from '@tajir/domain';
import { resources } from '@tajir/locales';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/database';
import type { Services } from '../../platform/services';
import { DEMO_MERCHANTS } from '../demo-businesses';
import { DEMO_REFERENCE_PREFIX, nextBusinessDay, settlementOf } from '../invented-feed';
import { deliverFile, nativeFile } from './deliver-file';
import { historyOf, type DemoHistory } from './demo-history';
import { dayOfPlanted, SHORT_PAYOUT, WITHHELD_BATCHES } from './planted-faults';

const MONTHLY_RENT_PER_OUTLET_MINOR = 10_000_000n;

interface Batch {
  id: string;
  merchantId: string;
  merchantName: string;
  batchNumber: string;
  settlementDate: Day;
  currency: string;
  netMinor: string;
}

/** Read from what was stored, since the sandbox settles into the same batches. */
async function findUnpaidBatches(db: Db, institution: Institution): Promise<Batch[]> {
  const { rows } = await sql<Batch>`
    SELECT merchants.id, merchants.code AS "merchantId", merchants.name AS "merchantName",
      batch_number AS "batchNumber", settlement_date AS "settlementDate", currency,
      sum(net_minor) AS "netMinor"
    FROM transactions JOIN merchants ON merchants.id = merchant_id
    WHERE institution_id = ${institution.id} AND batch_number IS NOT NULL
      AND (merchant_id, batch_number) NOT IN (
        SELECT merchant_id, batch_number FROM payouts WHERE batch_number IS NOT NULL
      )
    GROUP BY merchants.id, batch_number, settlement_date, currency
    HAVING bool_or(
      reference LIKE ${`${DEMO_REFERENCE_PREFIX}%`}
      OR reference IN (SELECT reference FROM sandbox_charges UNION SELECT reference FROM sandbox_refunds)
    )
    ORDER BY settlement_date, merchants.id, currency`.execute(db);
  return rows;
}

const demoMerchantOf = ({ code }: Institution, { merchantId }: Batch) =>
  DEMO_MERCHANTS.find((merchant) => merchant.institution === code && merchant.code === merchantId);

/** At a bank that does not exist, with check digits that hold. */
export function inventIban(accountNumber: string): string {
  const account = `001${accountNumber.padStart(12, '0')}`;
  const [bank, country] = ['29142829', '1826'];
  const check = 98n - (BigInt(`${bank}${account}${country}00`) % 97n);
  return `IQ${String(check).padStart(2, '0')}TEST${account}`;
}

/** In a file of one row, `750.000` could be thousands, and would be refused. */
const unmistakable = (minor: bigint, currency: string) =>
  toDecimal(minor, currency).replace(/\.\d{3}$/, '$&0');

function adjustmentsOf(batch: Batch, outletCount: number) {
  const { currency, settlementDate } = batch;
  const isMonthsFirst =
    settlementDate === nextBusinessDay(addDays(`${settlementDate.slice(0, 8)}01`, -1));
  const rent =
    currency === 'IQD' && isMonthsFirst ? BigInt(outletCount) * MONTHLY_RENT_PER_OUTLET_MINOR : 0n;
  // A payout cannot be negative, so where refunds outweigh sales the bank collects the rest.
  const shortfall = rent - BigInt(batch.netMinor);

  return [
    { suffix: 'R', minor: -rent, description: 'إيجار أجهزة الدفع الشهري' },
    {
      suffix: 'S',
      minor: shortfall > 0n ? shortfall : 0n,
      description: 'عجز مستوفى بالخصم المباشر',
    },
  ].filter(({ minor }) => minor !== 0n);
}

function rowsOf(batch: Batch, institution: Institution, history: DemoHistory) {
  const { merchantId, merchantName, batchNumber, settlementDate, currency } = batch;
  const merchant = demoMerchantOf(institution, batch);
  const isBatchOf = (planted: (typeof WITHHELD_BATCHES)[number]) =>
    planted.merchant === merchant &&
    settlementOf(dayOfPlanted(planted, history), 'IQD').batchNumber === batchNumber;
  if (WITHHELD_BATCHES.some(isBatchOf)) return [];

  const adjustments = adjustmentsOf(batch, merchant?.trade ? merchant.outlets.length : 0);
  const owed = BigInt(batch.netMinor) + sumOf(adjustments.map(({ minor }) => minor));
  const short = isBatchOf(SHORT_PAYOUT) ? SHORT_PAYOUT.shortMinor : 0n;
  const reference = DEMO_REFERENCE_PREFIX + batchNumber;
  const shared = { merchantId, merchantName, batchNumber, currency };

  return {
    adjustments: adjustments.map(({ suffix, minor, description }) => ({
      ...shared,
      type: 'Adjustment',
      transactionDate: `${settlementDate} 00:00:00`,
      settlementDate,
      amount: unmistakable(minor, currency),
      description,
      reference: `${reference}-${suffix}`,
    })),
    payout: {
      ...shared,
      payoutDate: nextBusinessDay(settlementDate),
      amount: unmistakable(owed - short, currency),
      accountNumber: inventIban(batch.id),
      bankName: institution.name,
      reference,
    },
  };
}

/** Pays each of the demo's and the sandbox's batches on the business day after its settlement. */
export async function payOut(services: Services, institution: Institution): Promise<void> {
  const { transactions, payouts } = resources.en.reports;
  const today = dayInZone(services.now(), institution.timeZone);
  const history = await historyOf(services.db, institution);

  const due = (await findUnpaidBatches(services.db, institution))
    .filter(({ settlementDate }) => nextBusinessDay(settlementDate) <= today)
    .flatMap((batch) => rowsOf(batch, institution, history));
  if (due.length === 0) return;

  // Cut short between the files, it sends these again, and the import skips them by reference.
  const adjustments = due.flatMap((rows) => rows.adjustments);
  if (adjustments.length > 0) {
    const file = nativeFile({ ...transactions.columns, description: 'Description' }, adjustments);
    await deliverFile(services, institution, `adjustments_${today}.csv`, file);
  }
  const file = nativeFile(
    payouts.columns,
    due.map(({ payout }) => payout),
  );
  await deliverFile(services, institution, `payouts_${today}.csv`, file);
}
