import type { Institution } from '@tajir/contracts';
import {
  addDays,
  dayInZone,
  endOfMonth,
  startOfMonth,
  zoneClock,
  type Day,
  type DayRange,
} from '@tajir/domain';
import { resources } from '@tajir/locales';
import { findInstitution } from '../../modules/identity';
import type { Db } from '../../platform/database/database';
import type { Services } from '../../platform/services';
import { later } from '../../platform/time';
import {
  DEMO_INSTITUTIONS,
  DEMO_MERCHANTS,
  type DemoMerchant,
  type Trade,
} from '../demo-businesses';
import { daysOf, DEMO_REFERENCE_PREFIX, feedFile, inventTransactions } from '../invented-feed';
import { deliverFile, nativeFile } from './deliver-file';
import { historyOf, type DemoHistory } from './demo-history';
import { seedRates } from './demo-rates';
import { inventAuthorizations } from './invented-authorizations';
import { inventTerminals } from './invented-terminals';
import { inventWalletEntries } from './invented-wallets';
import { payOut } from './pay-out';

const { reports } = resources.en;

/** A weekly list that has stopped coming, for the worklist to notice. */
const TERMINAL_LISTS_DAYS_AGO = [25, 18, 11];

/** A past month's file came on the morning after its last day. */
const ARRIVAL = { hours: 6, minutes: 15 };

/** A feed whose rows each have a moment, and so can be continued from the last of them. */
interface TimedFeed<Row> {
  name: string;
  table: 'transactions' | 'authorizations' | 'wallet_entries';
  from: Day;
  invent: (merchant: DemoMerchant, trade: Trade, day: Day, history: DemoHistory) => Row[];
  /** On the institution's clock. */
  timeOf: (row: Row) => string;
  toFile: (rows: Row[]) => Buffer;
}

const tradersOf = ({ code }: Institution) =>
  DEMO_MERCHANTS.flatMap((merchant) =>
    merchant.institution === code && merchant.trade ? [{ merchant, trade: merchant.trade }] : [],
  );

async function lastInvented(db: Db, institution: Institution, table: TimedFeed<never>['table']) {
  const { last } = await db
    .selectFrom(`${table} as feed` as 'transactions as feed')
    .innerJoin('merchants', 'merchants.id', 'feed.merchant_id')
    .select(({ fn }) => fn.max<Date | null>('occurred_at').as('last'))
    .where('merchants.institution_id', '=', institution.id)
    .where('reference', 'like', `${DEMO_REFERENCE_PREFIX}%`)
    .executeTakeFirstOrThrow();
  return last;
}

function* monthByMonth({ from, to }: DayRange): Generator<DayRange> {
  for (let start = from; start <= to; start = startOfMonth(start, 1)) {
    yield { from: start, to: endOfMonth(start) < to ? endOfMonth(start) : to };
  }
}

/** Sets up the terminals and contracts, unless trade has begun: by then they are the visitors' own. */
async function openForTrade(services: Services, institution: Institution, history: DemoHistory) {
  const { db } = services;
  if (await lastInvented(db, institution, 'transactions')) return;

  const terminals = tradersOf(institution).flatMap(({ merchant }) => inventTerminals(merchant));
  const file = nativeFile(reports.terminals.columns, terminals);
  for (const daysAgo of TERMINAL_LISTS_DAYS_AGO) {
    const now = () => later(services.now(), { days: -daysAgo });
    const fileName = `terminals_${dayInZone(now(), institution.timeZone)}.csv`;
    await deliverFile({ ...services, now }, institution, fileName, file);
  }

  for (const { merchant, trade } of tradersOf(institution)) {
    const { id } = await db
      .selectFrom('merchants')
      .select('id')
      .where('institution_id', '=', institution.id)
      .where('code', '=', merchant.code)
      .executeTakeFirstOrThrow();
    await seedRates(db, id, trade, history);
  }
}

async function topUpInstitution(services: Services, institution: Institution) {
  const now = services.now();
  const clock = zoneClock(institution.timeZone);
  const dayOf = (instant: Date) => dayInZone(instant, institution.timeZone);
  const history = await historyOf(services.db, institution);

  async function topUp<Row>({ name, table, from, invent, timeOf, toFile }: TimedFeed<Row>) {
    const last = await lastInvented(services.db, institution, table);
    const [after, until] = [last ? clock.toWallTime(last) : '', clock.toWallTime(now)];

    for (const days of monthByMonth({ from: last ? dayOf(last) : from, to: dayOf(now) })) {
      const rows = tradersOf(institution)
        .flatMap(({ merchant, trade }) =>
          daysOf(days).flatMap((day) => invent(merchant, trade, day, history)),
        )
        .filter((row) => timeOf(row) > after && timeOf(row) <= until);
      if (rows.length === 0) continue;

      const dueAt = later(clock.startOfDay(addDays(days.to, 1)), ARRIVAL);
      const onArrival = dueAt < now ? { ...services, now: () => dueAt } : services;
      const fileName = `${name}_${days.from}_${days.to}.csv`;
      await deliverFile(onArrival, institution, fileName, toFile(rows));
    }
  }

  await openForTrade(services, institution, history);
  await topUp({
    name: 'settlement',
    table: 'transactions',
    from: history.openedOn,
    invent: inventTransactions,
    timeOf: (row) => row.transactionDate,
    toFile: feedFile,
  });
  await topUp({
    name: 'authorizations',
    table: 'authorizations',
    from: history.recentFrom,
    invent: inventAuthorizations,
    timeOf: (row) => row.authorizationDate,
    toFile: (rows) => nativeFile(reports.authorizations.columns, rows),
  });
  await topUp({
    name: 'wallets',
    table: 'wallet_entries',
    from: history.recentFrom,
    invent: (merchant, _trade, day) => inventWalletEntries(merchant, day, history),
    timeOf: (row) => row.entryDate,
    toFile: (rows) => nativeFile(reports.walletEntries.columns, rows),
  });
}

async function inEachInstitution(services: Services, work: typeof payOut) {
  for (const code of Object.keys(DEMO_INSTITUTIONS)) {
    const institution = await findInstitution(services.db, code);
    if (institution) await work(services, institution);
  }
}

/** Brings the demo's trade up to this moment, a month to a file, through the real import. */
export const topUpTrade = (services: Services) => inEachInstitution(services, topUpInstitution);

/** Comes last, once the sandbox too has settled its past sales. */
export const topUpPayouts = (services: Services) => inEachInstitution(services, payOut);
