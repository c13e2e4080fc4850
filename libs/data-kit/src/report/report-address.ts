import type { FieldFilter } from '@tajir/contracts';
import type { Day } from '@tajir/domain';
import { daysOf, namedPeriods, readAmountRange, readDayRange, type Period } from '@tajir/ui-kit';
import * as v from 'valibot';
import type { AddressChange } from '../address/use-address';
import type { ReportCriteria, ReportFilter } from './report-model';

interface ReportAddressRules<Criteria> {
  /** The contract's own schema. What it would refuse is left out, so no address is a bad request. */
  schema: v.GenericSchema<unknown, Criteria>;
  filters: readonly ReportFilter[];
  today: Day;
  defaultPeriod?: Period;
}

/** Reads, say, `?period=lastMonth&type=sale&type=refund&amountMin=5000&sort=-amount`. */
export function readReportAddress<Criteria extends ReportCriteria>(
  params: URLSearchParams,
  { schema, filters, today, defaultPeriod = 'last30Days' }: ReportAddressRules<Criteria>,
) {
  const isAccepted = (part: object) => v.safeParse(schema, part).success;

  const period = readPeriod(params) ?? defaultPeriod;
  const settings = ['dateBasis', 'search', 'sort']
    .map((name) => [name, params.get(name)?.trim()] as const)
    .filter(([name, value]) => value && isAccepted({ [name]: value }));

  const conditions = filters.flatMap((filter) => {
    const isGood = (condition: FieldFilter) =>
      isAccepted({ filters: { [filter.field]: condition } });
    const condition = readCondition(params, filter, (value) => isGood({ eq: value }));
    return condition && isGood(condition) ? [[filter.field, condition] as const] : [];
  });

  const criteria = v.parse(schema, {
    ...daysOf(period, today),
    ...Object.fromEntries(settings),
    filters: Object.fromEntries(conditions),
  });
  return { period, criteria, isNarrowed: conditions.length > 0 || Boolean(criteria.search) };
}

export function readPeriod(params: URLSearchParams): Period | undefined {
  const { range, isValid } = readDayRange({
    from: params.get('from') ?? undefined,
    to: params.get('to') ?? undefined,
  });
  if (isValid && (range.from || range.to)) return range;
  return namedPeriods().find((name) => name === params.get('period'));
}

function readCondition(
  params: URLSearchParams,
  { kind, field }: ReportFilter,
  isGoodValue: (value: string) => boolean,
): FieldFilter | undefined {
  if (kind === 'amount') {
    const { range, isValid } = readAmountRange({
      min: params.get(`${field}Min`) ?? undefined,
      max: params.get(`${field}Max`) ?? undefined,
    });
    return isValid && (range.min || range.max) ? { gte: range.min, lte: range.max } : undefined;
  }

  const values = [...new Set(params.getAll(field))].filter(isGoodValue);
  if (values.length === 0) return undefined;
  return kind === 'text' ? { eq: values[0] } : { in: values };
}

export function periodChange(period: Period): AddressChange {
  return typeof period === 'string'
    ? { period, from: undefined, to: undefined }
    : { period: undefined, from: period.from, to: period.to };
}

/** An empty condition clears the filter. */
export function filterChange({ kind, field }: ReportFilter, condition: FieldFilter): AddressChange {
  return kind === 'amount'
    ? { [`${field}Min`]: condition.gte, [`${field}Max`]: condition.lte }
    : { [field]: condition.in ?? condition.eq };
}

/** Clears the search and every chip, and keeps the period and the order. */
export function clearingChange(filters: readonly ReportFilter[]): AddressChange {
  return filters.reduce<AddressChange>(
    (change, filter) => ({ ...change, ...filterChange(filter, {}) }),
    { search: undefined },
  );
}
