import type { Institution } from '@tajir/contracts';
import { dayInZone, endOfMonth, startOfMonth, zoneClock, type DayRange } from '@tajir/domain';
import { Readable } from 'node:stream';
import { importFeed } from '../modules/feeds';
import { findInstitution } from '../modules/identity';
import type { Db } from '../platform/database/database';
import type { Services } from '../platform/services';
import { DEMO_INSTITUTIONS, DEMO_MERCHANTS } from './demo-businesses';
import { DEMO_REFERENCE_PREFIX, feedFile, inventRows } from './invented-feed';

const MONTHS_OF_HISTORY = 13;

function inventedSoFar(db: Db, institution: Institution) {
  return db
    .selectFrom('transactions')
    .innerJoin('merchants', 'merchants.id', 'transactions.merchant_id')
    .select(({ fn }) => [
      fn.min<Date | null>('occurred_at').as('first'),
      fn.max<Date | null>('occurred_at').as('last'),
    ])
    .where('merchants.institution_id', '=', institution.id)
    .where('reference', 'like', `${DEMO_REFERENCE_PREFIX}%`)
    .executeTakeFirstOrThrow();
}

function* monthByMonth({ from, to }: DayRange): Generator<DayRange> {
  for (let start = from; start <= to; start = startOfMonth(start, 1)) {
    yield { from: start, to: endOfMonth(start) < to ? endOfMonth(start) : to };
  }
}

async function topUpInstitution(services: Services, institution: Institution) {
  const now = services.now();
  const clock = zoneClock(institution.timeZone);
  const dayOf = (instant: Date) => dayInZone(instant, institution.timeZone);
  const merchants = DEMO_MERCHANTS.filter((merchant) => merchant.institution === institution.code);

  const { first, last } = await inventedSoFar(services.db, institution);
  const openedOn = first ? dayOf(first) : startOfMonth(dayOf(now), -MONTHS_OF_HISTORY);
  const after = last ? clock.toWallTime(last) : '';
  const until = clock.toWallTime(now);

  for (const days of monthByMonth({ from: last ? dayOf(last) : openedOn, to: dayOf(now) })) {
    const rows = merchants
      .flatMap((merchant) =>
        merchant.trade ? inventRows(merchant, merchant.trade, days, openedOn) : [],
      )
      .filter(({ transactionDate }) => transactionDate > after && transactionDate <= until);
    if (rows.length === 0) continue;

    const file = feedFile(rows);
    const fileName = `settlement_${days.from}_${days.to}.csv`;
    const { status } = await importFeed(services, {
      institution,
      fileName,
      open: () => Readable.from([file]),
    });
    if (status !== 'COMMITTED') throw new Error(`The demo's own file ${fileName} was refused`);
  }
}

/** Brings the demo's transactions up to this moment, a month to a file, through the real import. */
export async function topUpTransactions(services: Services): Promise<void> {
  for (const code of Object.keys(DEMO_INSTITUTIONS)) {
    const institution = await findInstitution(services.db, code);
    if (institution) await topUpInstitution(services, institution);
  }
}
