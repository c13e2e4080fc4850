import type { Approvals } from '@tajir/contracts';
import type { DayRange } from '@tajir/domain';
import { sql } from 'kysely';
import { isOnDays } from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import { isInScope, type DataScope } from '../../merchants';
import { authorizationRows } from '../authorizations/authorization-rows';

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
    SELECT a.currency, count(*)::integer AS attempts,
      count(*) FILTER (WHERE a.status = 'approved')::integer AS approved
    FROM ${authorizationRows} a
    WHERE ${isInScope(scope, 'a')} AND a.type = 'sale'
      AND ${isOnDays('a.occurred_at', period, timeZone)}
    GROUP BY a.currency`.execute(db);
  return rows;
}

export function approvalsIn(counts: CurrencyApprovals[], currency: string): Approvals {
  const { attempts = 0, approved = 0 } = counts.find((count) => count.currency === currency) ?? {};
  return { attempts, approved };
}
