import {
  authorizationsReport,
  type Authorization,
  type AuthorizationCriteria,
} from '@tajir/contracts';
import { sql, type RawBuilder } from 'kysely';
import type { Condition } from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import { isSerialId } from '../../../platform/database/ids';
import { listingOf } from '../../../platform/database/listing';
import { notFound } from '../../../platform/refusal';
import { isInScope } from '../../merchants';
import { checkCodes } from '../cards/check-codes';
import { toCurrencyTotal, type Sums } from '../serving/currency-total';
import type { ReportRows, ServedRecords, ServedReport } from '../serving/served-report';
import { authorizationOrder, authorizationQuery, toAuthorization } from './authorization-records';
import { authorizationRows } from './authorization-rows';
import { authorizationSums } from './authorization-sums';
import {
  matchesAuthorizations,
  matchesAuthorizationSums,
  type AuthorizationKind,
} from './conditions';

/** A declined authorization is a row of the list, but it moved no money. */
async function totalsOf(db: Db, sums: RawBuilder<unknown>, condition: Condition) {
  const { rows } = await sql<Sums>`
    SELECT currency, sum(row_count) AS row_count,
      coalesce(sum(gross_minor) FILTER (WHERE status = 'approved'), 0) AS gross,
      coalesce(sum(net_minor) FILTER (WHERE status = 'approved'), 0) AS net
    FROM ${sums} t WHERE ${condition}
    GROUP BY currency ORDER BY currency`.execute(db);
  return rows.map(toCurrencyTotal);
}

const ROWS_AS_SUMS = sql`(
  SELECT *, 1 AS row_count, amount_minor AS gross_minor,
    amount_minor - acquirer_fee_minor AS net_minor
  FROM ${authorizationRows} single
)`;

export const authorizationTotals = (db: Db, condition: Condition) =>
  totalsOf(db, ROWS_AS_SUMS, condition);

export const authorizationsWhere = (
  condition: Condition,
  criteria: Pick<AuthorizationCriteria, 'sort'>,
): Required<Pick<ReportRows<Authorization>, 'listing' | 'totals'>> => ({
  listing: listingOf({
    rows: (db) => authorizationQuery(db).where(condition),
    order: authorizationOrder(criteria),
    toRecord: toAuthorization,
  }),
  totals: (db) => authorizationTotals(db, condition),
});

export const authorizations: ServedReport<AuthorizationCriteria, Authorization, AuthorizationKind> &
  ServedRecords<Authorization> = {
  definition: authorizationsReport,
  permission: 'transactions:read',

  async select(asking, criteria, kind) {
    await checkCodes(asking, 'authorizations', criteria);
    const rows = authorizationsWhere(matchesAuthorizations(asking, criteria, kind), criteria);
    const onSums = matchesAuthorizationSums(asking, criteria, kind);
    const sums = authorizationSums(criteria, asking.caller.institution.timeZone);
    return onSums ? { ...rows, totals: (db) => totalsOf(db, sums, onSums) } : rows;
  },

  async find({ services, scope }, id) {
    // A link payment's ID is negative.
    if (!isSerialId(id.replace(/^-/, ''))) throw notFound();
    const query = authorizationQuery(services.db)
      .where(isInScope(scope, 't'))
      .where('t.id', '=', id);
    return toAuthorization(await query.executeTakeFirstOrThrow(notFound));
  },
};
