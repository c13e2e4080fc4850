import type { Approvals } from '@tajir/contracts';
import type { DayRange } from '@tajir/domain';
import { sql } from 'kysely';
import type { Db } from '../../../platform/database/database';
import { isInScope, type DataScope } from '../../merchants';
import { authorizationSums } from '../authorizations/authorization-sums';

export interface CurrencyApprovals extends Approvals {
  currency: string;
}

/** By the day of the attempt on either date basis, since a declined one never settles. */
export async function countApprovals(
  db: Db,
  scope: DataScope,
  period: Partial<DayRange>,
  timeZone: string,
): Promise<CurrencyApprovals[]> {
  const { rows } = await sql<CurrencyApprovals>`
    SELECT a.currency, sum(a.row_count)::integer AS attempts,
      coalesce(sum(a.row_count) FILTER (WHERE a.status = 'approved'), 0)::integer AS approved
    FROM ${authorizationSums(period, timeZone)} a
    WHERE ${isInScope(scope, 'a')} AND a.type = 'sale'
    GROUP BY a.currency`.execute(db);
  return rows;
}

export function approvalsIn(counts: CurrencyApprovals[], currency: string): Approvals {
  const { attempts = 0, approved = 0 } = counts.find((count) => count.currency === currency) ?? {};
  return { attempts, approved };
}
