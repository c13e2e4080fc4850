import type { WorklistPage } from '@tajir/contracts';
import { dayInZone, type Day, type WorkCalendar } from '@tajir/domain';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/database';
import type { PageRequest } from '../../platform/database/keyset';
import type { Listing } from '../../platform/database/listing';
import type { Caller } from '../../platform/http/caller';
import type { Services } from '../../platform/services';

/** Whose worklist is being drawn up, and when. */
export interface Desk {
  db: Db;
  caller: Caller;
  now: Date;
  today: Day;
  dayOf: (instant: Date) => Day;
}

interface Call {
  services: Services;
  caller: Caller;
}

export function deskOf({ services, caller }: Call): Desk {
  const now = services.now();
  const dayOf = (instant: Date) => dayInZone(instant, caller.institution.timeZone);
  return { db: services.db, caller, now, today: dayOf(now), dayOf };
}

/** Serves a section a page at a time, with its count. */
export function paged<Row>(section: (desk: Desk) => Listing<Row> | Promise<Listing<Row>>) {
  return async (call: Call & { query: PageRequest }): Promise<WorklistPage<Row>> => {
    const desk = deskOf(call);
    const listing = await section(desk);
    const page = await listing.page(desk.db, call.query);
    const isWhole = !call.query.cursor && !page.nextCursor;
    return { ...page, count: isWhole ? page.data.length : await listing.count(desk.db) };
  };
}

export const calendarOf = ({ db, caller }: Desk): Promise<WorkCalendar> =>
  db
    .selectFrom('institutions')
    .select(['weekend', 'holidays'])
    .where('id', '=', caller.institution.id)
    .executeTakeFirstOrThrow();

/**
 * The day of the institution's newest transaction. Trade is judged as of then, or one late file
 * would make every terminal silent and every merchant's sales fall.
 */
export async function newestTradingDay({ db, caller, today }: Desk): Promise<Day> {
  const newestOfMerchant = sql`(
    SELECT max(transaction_date) FROM daily_totals
    WHERE merchant_id = anchor.merchant_id AND transaction_date <= ${today}
  )`;
  const { day } = await db
    .selectFrom('merchants')
    .innerJoin('merchant_anchors as anchor', 'anchor.merchant_id', 'merchants.id')
    .select(sql<Day | null>`max(${newestOfMerchant})`.as('day'))
    .where('institution_id', '=', caller.institution.id)
    .executeTakeFirstOrThrow();
  return day ?? today;
}
