import type { CurrencyTotal, Permission, ReportDefinition } from '@tajir/contracts';
import type { Db } from '../../../platform/database/database';
import type { Listing } from '../../../platform/database/listing';
import type { Caller } from '../../../platform/http/caller';
import type { Services } from '../../../platform/services';
import type { DataScope, ScopeRequest } from '../../merchants';
import type { ReportSource } from '../export/report-source';

export interface Call {
  services: Services;
  caller: Caller;
}

/** A call about a report, with its scope already checked against the caller. */
export interface Asking extends Call {
  scope: DataScope;
}

export interface ReportRows<Row> {
  listing: Listing<Row>;
  /** Only a money report has totals. Their `rows` add up to the listing's count. */
  totals?: (db: Db) => Promise<CurrencyTotal[]>;
  /** Where its files differ from the usual: their name, what they cover, the PDF, their source. */
  download?: Partial<Pick<ReportSource, 'name' | 'criteria' | 'print' | 'stored'>>;
}

/** All that a report supplies. Its list calls, its record and its three exports derive from this. */
export interface ServedReport<Criteria, Row, Kind extends string = never> {
  definition: ReportDefinition;
  permission: Permission;
  /** For a report that is not simply about the merchant or outlets that a request names. */
  scopeOf?(call: Call, request: Criteria & ScopeRequest): Promise<DataScope>;
  /** `kind` is a list call's `?type=`. It may refuse a code in a filter that is not the caller's. */
  select(
    asking: Asking,
    criteria: Criteria,
    kind?: Kind,
  ): ReportRows<Row> | Promise<ReportRows<Row>>;
}

export interface ServedRecords<Row> {
  /** Refuses with "not found" outside the scope. */
  find(asking: Asking, id: string): Promise<Row>;
}
