import type { ExceptionKind } from '@tajir/contracts';
import {
  addBusinessDays,
  addDays,
  type Day,
  type DayRange,
  type WorkCalendar,
} from '@tajir/domain';
import { sql, type RawBuilder } from 'kysely';
import type { DataScope } from '../../merchants';

/** Which rows the rules look at, and by whose calendar. */
export interface Inspection {
  scope: DataScope;
  days: DayRange;
  today: Day;
  timeZone: string;
  calendar: WorkCalendar;
}

/** The columns that every rule answers in, with their types. Each fills those that it has. */
const COLUMN_TYPES = {
  merchant_id: 'bigint',
  outlet_id: 'bigint',
  terminal_id: 'bigint',
  day: 'date',
  currency: 'text',
  amount_minor: 'numeric',
  occurred_at: 'timestamptz',
  card_number: 'text',
  card_type: 'text',
  rrn: 'text',
  batch_number: 'text',
  line_count: 'bigint',
  sale_minor: 'bigint',
  charged_fee_minor: 'bigint',
  contract_fee_minor: 'numeric',
  percentage: 'numeric',
  row_id: 'bigint',
  first_id: 'bigint',
  first_at: 'timestamptz',
} as const;

type Column = keyof typeof COLUMN_TYPES;
type AlwaysFilled = 'merchant_id' | 'day' | 'currency' | 'amount_minor';

export type Finding = { kind: ExceptionKind; key: string } & {
  [Name in Column]:
    | ((typeof COLUMN_TYPES)[Name] extends 'timestamptz' ? Date : string)
    | (Name extends AlwaysFilled ? never : null);
};

export type Rule = (inspection: Inspection) => RawBuilder<Finding>;

type Values = Record<AlwaysFilled | 'identity', RawBuilder<unknown>> &
  Partial<Record<Column, RawBuilder<unknown>>>;

/**
 * A rule's select list. `identity` tells the finding from others of its merchant and kind, and holds
 * no generated ID. The key starts with the day, so that one can be found without checking any other.
 */
export function findingColumns(kind: ExceptionKind, { identity, ...values }: Values) {
  const digest = sql`md5(concat_ws(' ', ${sql.lit(kind)}, ${values.merchant_id}, ${identity}))`;
  return sql.join([
    sql`${sql.lit(kind)}::text AS kind`,
    sql`to_char(${values.day}, 'YYYY-MM-DD-') || left(${digest}, 16) AS key`,
    ...Object.entries(COLUMN_TYPES).map(
      ([name, type]) =>
        sql`(${values[name as Column] ?? sql`NULL`})::${sql.raw(type)} AS ${sql.ref(name)}`,
    ),
  ]);
}

export const dayOfKey = (key: string) => key.slice(0, 'YYYY-MM-DD'.length);

export const dayOfSale = ({ timeZone }: Inspection) =>
  sql<Day>`(sale.occurred_at AT TIME ZONE ${sql.lit(timeZone)})::date`;

/** What a finding takes from an authorization or transaction named `sale`. */
export const valuesOfSale = (inspection: Inspection) => ({
  identity: sql`sale.reference`,
  merchant_id: sql`sale.merchant_id`,
  outlet_id: sql`sale.outlet_id`,
  terminal_id: sql`sale.terminal_id`,
  day: dayOfSale(inspection),
  currency: sql`sale.currency`,
  occurred_at: sql`sale.occurred_at`,
  card_number: sql`sale.card_number`,
  card_type: sql`sale.card_type`,
  rrn: sql`sale.rrn`,
  sale_minor: sql`sale.amount_minor`,
  row_id: sql`sale.id`,
});

/** Those of the inspected days whose deadline, so many business days later, has passed. */
export function overdueDays({ days, today, calendar }: Inspection, businessDays: number): DayRange {
  let last = days.to < today ? days.to : today;
  while (addBusinessDays(last, businessDays, calendar) >= today) last = addDays(last, -1);
  return { from: days.from, to: last };
}
