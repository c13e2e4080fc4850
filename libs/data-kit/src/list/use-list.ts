import { useSession } from '@tajir/auth-session';
import type { ReportDefinition } from '@tajir/contracts';
import { dayInZone } from '@tajir/domain';
import type { Period } from '@tajir/ui-kit';
import * as v from 'valibot';
import { useAddress } from '../address/use-address';
import { readReportAddress } from '../report/report-address';
import type { ReportCriteria, ReportFilter, ReportSource } from '../report/report-model';
import { useReportRows } from '../report/use-report-rows';

export interface ListOptions<Key extends string, Row, Criteria> {
  report: ReportDefinition<Key>;
  /** The contract's schema of the report's criteria. It supplies the defaults, too. */
  schema: v.GenericSchema<unknown, Criteria>;
  source: ReportSource<Key, Row, Criteria>;
  filters?: readonly ReportFilter[];
  /** Adds the date chip. Without a label, it is named after the criteria's `dateBasis`. */
  dates?: { label?: string; defaultPeriod?: Period };
}

/** Loads what the address asks of a report, for a `ListView`. Call `reload` after a change. */
export function useList<Key extends string, Row, Criteria extends ReportCriteria>(
  options: ListOptions<Key, Row, Criteria>,
) {
  const { report, schema, source, filters = [], dates } = options;
  const { timeZone } = useSession().institution;
  const { params } = useAddress();

  const today = dayInZone(new Date(), timeZone);
  const defaultPeriod = dates?.defaultPeriod ?? 'allTime';
  const address = readReportAddress(params, { schema, filters, today, defaultPeriod });
  const { list: page, ...found } = useReportRows(source, address.criteria, v.parse(schema, {}));

  return { report, source, filters, dates, today, ...address, ...found, page, reload: page.reload };
}

export type List<Key extends string, Row, Criteria extends ReportCriteria> = ReturnType<
  typeof useList<Key, Row, Criteria>
>;
