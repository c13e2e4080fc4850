import {
  EXCEPTION_RULES,
  exceptionsReport,
  splitSort,
  type CurrencyTotal,
  type ExceptionCriteria,
  type ExceptionKind,
  type PaymentException,
} from '@tajir/contracts';
import { addDays, dayInZone, isDay, type DayRange } from '@tajir/domain';
import { sql } from 'kysely';
import { allOf, matchesFilter, matchesSearch } from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import { foldedText } from '../../../platform/database/folded-text';
import { listingOf } from '../../../platform/database/listing';
import { majorUnits } from '../../../platform/database/major-units';
import { notFound } from '../../../platform/refusal';
import { toCurrencyTotal, type Sums } from '../serving/currency-total';
import type { Asking, ServedRecords, ServedReport } from '../serving/served-report';
import { exceptionRows, toException } from './exception-rows';
import { dayOfKey, type Inspection } from './findings';

const AMOUNT = majorUnits('f.amount_minor', 'f.currency');
const STATUS = sql`CASE WHEN resolution.resolved_at IS NULL THEN 'open' ELSE 'resolved' END`;
const SORT_VALUES = { date: sql.ref('f.day'), amount: AMOUNT };

const SEARCHED_TEXT = sql`concat_ws(
  ' ', ${foldedText('f.rrn', 'f.batch_number', 'terminals.code')}, right(f.card_number, 4),
  merchants.search_text, outlets.search_text, resolution.search_text
)`;

async function inspectionOf(
  { services, caller, scope }: Asking,
  { from, to }: Partial<DayRange>,
): Promise<Inspection> {
  const { id, timeZone } = caller.institution;
  const today = dayInZone(services.now(), timeZone);
  const last = to ?? today;
  const calendar = await services.db
    .selectFrom('institutions')
    .select(['weekend', 'holidays'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();

  const days = { from: from ?? addDays(last, 1 - EXCEPTION_RULES.defaultDays), to: last };
  return { scope, days, today, timeZone, calendar };
}

const matches = ({ filters = {}, search }: ExceptionCriteria, kind?: ExceptionKind) =>
  allOf([
    matchesFilter(sql.ref('f.kind'), { eq: kind }),
    matchesFilter(sql.ref('f.kind'), filters.kind),
    matchesFilter(STATUS, filters.status),
    matchesFilter(sql.ref('f.currency'), filters.currency),
    matchesFilter(AMOUNT, filters.amount),
    matchesSearch(SEARCHED_TEXT, search),
  ]);

async function totalsOf(db: Db, rows: ReturnType<typeof exceptionRows>): Promise<CurrencyTotal[]> {
  const { rows: sums } = await sql<Sums>`
    SELECT currency, count(*) AS row_count, sum(amount_minor) AS gross, sum(amount_minor) AS net
    FROM ${rows} matching GROUP BY currency ORDER BY currency`.execute(db);
  return sums.map(toCurrencyTotal);
}

export async function findException(asking: Asking, key: string) {
  const day = dayOfKey(key);
  if (!isDay(day)) throw notFound();

  const inspection = await inspectionOf(asking, { from: day, to: day });
  const row = await exceptionRows(asking.services.db, inspection)
    .where('f.key', '=', key)
    .executeTakeFirstOrThrow(notFound);
  return { merchantId: row.merchant_id, exception: toException(row, inspection) };
}

export const exceptions: ServedReport<ExceptionCriteria, PaymentException, ExceptionKind> &
  ServedRecords<PaymentException> = {
  definition: exceptionsReport,
  permission: 'books:read',

  async select(asking, criteria, kind) {
    const inspection = await inspectionOf(asking, criteria);
    const rows = (db: Db) => exceptionRows(db, inspection).where(matches(criteria, kind));
    const { sort } = criteria;
    const value = SORT_VALUES[splitSort<keyof typeof SORT_VALUES>(sort).key];

    return {
      listing: listingOf({
        rows,
        order: { sort, value, id: sql.ref('f.key') },
        toRecord: (row) => toException(row, inspection),
      }),
      totals: (db) => totalsOf(db, rows(db)),
    };
  },

  find: async (asking, id) => (await findException(asking, id)).exception,
};
