import { dayInZone, toDecimal, zoneClock } from '@tajir/domain';
import { resources } from '@tajir/locales';
import { sql } from 'kysely';
import { contractPercentageOf } from '../modules/merchants';
import type { Db } from '../platform/database/database';
import { idsOf } from '../platform/database/ids';
import type { Job } from '../platform/jobs/job';
import type { Services } from '../platform/services';
import { deliverFile } from './feeds/deliver-file';
import { feedFile, settlementOf, type FeedRow } from './invented-feed';

const DELAY_SECONDS = 2;
/** For a merchant without a contract rate. */
const STANDARD_PERCENTAGE = 1.5;
const IRAQ = '368';

/** The sandbox's charges, with what a processor would know of the shop that took them. */
const charges = (db: Db) =>
  db
    .selectFrom('sandbox_charges as charge')
    .innerJoin('sandbox_checkouts as checkout', 'checkout.id', 'charge.id')
    .innerJoin('payment_attempts as attempt', 'attempt.id', 'charge.id')
    .innerJoin('payment_links as link', 'link.id', 'attempt.link_id')
    .innerJoin('outlets', 'outlets.id', 'link.outlet_id')
    .innerJoin('merchants', 'merchants.id', 'link.merchant_id')
    .innerJoin('institutions', 'institutions.id', 'merchants.institution_id')
    .select(['charge.card_number', 'charge.card_type', 'charge.rrn', 'charge.authorization_code'])
    .select(['checkout.currency', 'merchants.institution_id', 'institutions.time_zone'])
    .select(['merchants.code as merchantId', 'merchants.name as merchantName'])
    .select(['outlets.code as outletId', 'outlets.name as outletName']);

type Kind = 'sale' | 'refund';

const SALE_MDR = sql<string>`round(checkout.amount_minor * coalesce(
  ${contractPercentageOf({
    merchantId: sql`merchants.id`,
    cardType: sql`charge.card_type`,
    day: sql`(charge.made_at AT TIME ZONE institutions.time_zone)::date`,
  })},
  ${sql.lit(STANDARD_PERCENTAGE)}
) * 0.01)`;

function findUnsettled(db: Db) {
  const sales = charges(db)
    .select(['charge.id', 'charge.reference', 'charge.made_at', 'checkout.amount_minor'])
    .select([sql.lit<Kind>('sale').as('kind'), SALE_MDR.as('mdr_minor')])
    .where('charge.settled_at', 'is', null);
  const refunds = charges(db)
    .innerJoin('sandbox_refunds as refund', 'refund.charge_id', 'charge.id')
    .select(['refund.id', 'refund.reference', 'refund.made_at', 'refund.amount_minor'])
    .select([sql.lit<Kind>('refund').as('kind'), sql<string>`0`.as('mdr_minor')])
    .where('refund.settled_at', 'is', null)
    .where('refund.refusal', 'is', null);
  return sales.unionAll(refunds).execute();
}

type Movement = Awaited<ReturnType<typeof findUnsettled>>[number];

function toFeedRow(movement: Movement): FeedRow {
  const { kind, currency, made_at: madeAt, time_zone: timeZone } = movement;
  const words = resources.en.reports.transactions.choices;
  const amount = BigInt(movement.amount_minor) * (kind === 'sale' ? 1n : -1n);
  const mdr = BigInt(movement.mdr_minor);

  return {
    merchantId: movement.merchantId,
    merchantName: movement.merchantName,
    outletId: movement.outletId,
    outletName: movement.outletName,
    transactionDate: zoneClock(timeZone).toWallTime(madeAt),
    ...settlementOf(dayInZone(madeAt, timeZone), currency),
    type: words.type[kind],
    source: words.source.ecommerce,
    currency,
    amount: toDecimal(amount, currency),
    mdr: toDecimal(mdr, currency),
    netAmount: toDecimal(amount - mdr, currency),
    cardNumber: movement.card_number,
    cardType: movement.card_type,
    issuerCountry: IRAQ,
    countryCode: IRAQ,
    entryMode: '812',
    authorizationCode: movement.authorization_code,
    rrn: movement.rrn,
    responseMessage: 'Approved',
    reference: movement.reference,
  };
}

/** Cut short before the mark, it sends the same rows again, and the import skips them by reference. */
async function settle(services: Services, institutionId: string, movements: Movement[]) {
  const now = services.now();
  const file = feedFile(movements.map(toFeedRow));
  const fileName = `sandbox_${now.toISOString().slice(0, 19).replaceAll(':', '')}Z.csv`;
  await deliverFile(services, { id: institutionId }, fileName, file);

  for (const table of ['sandbox_charges', 'sandbox_refunds'] as const) {
    await services.db
      .updateTable(table)
      .set({ settled_at: now })
      .where('id', 'in', idsOf(movements))
      .execute();
  }
}

async function settleAll(services: Services) {
  const unsettled = await findUnsettled(services.db);
  for (const id of new Set(unsettled.map((movement) => movement.institution_id))) {
    const movements = unsettled.filter((movement) => movement.institution_id === id);
    await settle(services, id, movements);
  }
}

let lastRun = Promise.resolve();

/** Imports what the sandbox has not yet settled. Runs take turns, so that no file comes twice. */
export function settleSandbox(services: Services): Promise<void> {
  const run = () => settleAll(services);
  lastRun = lastRun.then(run, run);
  return lastRun;
}

export const settleSandboxJob: Job<object> = {
  name: 'settle-sandbox',
  retryLimit: 5,
  retryDelaySeconds: 5,
  timeoutSeconds: 120,
  // Every charge queues one, and all but the first of a burst find nothing left to do.
  concurrency: 100,
  run: settleSandbox,
};

export function queueSettlement({ services, trx }: { services: Services; trx: Db }) {
  return services.jobs.enqueue(trx, settleSandboxJob, {}, { afterSeconds: DELAY_SECONDS });
}
