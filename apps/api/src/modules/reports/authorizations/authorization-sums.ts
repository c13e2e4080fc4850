import type { DayRange } from '@tajir/domain';
import { sql } from 'kysely';
import { isOnDays, matchesFilter } from '../../../platform/database/conditions';
import { linkAuthorizations } from './authorization-rows';

const KEYS = sql`merchant_id, outlet_id, currency, type, source, status`;

/** What `authorizationRows` holds for these days, with the feed's rows taken from their roll-up. */
export const authorizationSums = (days: Partial<DayRange>, timeZone: string) => sql`(
  SELECT ${KEYS}, row_count, gross_minor, net_minor
  FROM authorization_totals
  WHERE ${matchesFilter(sql.ref('authorization_date'), { gte: days.from, lte: days.to })}
  UNION ALL
  SELECT ${KEYS}, 1, amount_minor, amount_minor - acquirer_fee_minor
  FROM (${linkAuthorizations}) link
  WHERE ${isOnDays('link.occurred_at', days, timeZone)}
)`;
