import { WORKLIST_RULES, type SilentTerminal } from '@tajir/contracts';
import { addDays, daysBetween } from '@tajir/domain';
import { sql, type NotNull } from 'kysely';
import { isOnDays } from '../../platform/database/conditions';
import { listingOf, type Listing } from '../../platform/database/listing';
import { visibleTerminals } from '../merchants';
import { newestTradingDay, type Desk } from './section';

export async function silentTerminals(desk: Desk): Promise<Listing<SilentTerminal>> {
  const { caller, dayOf } = desk;
  const newestDay = await newestTradingDay(desk);
  const lastUse = {
    from: addDays(newestDay, -WORKLIST_RULES.retiredDays),
    to: addDays(newestDay, -WORKLIST_RULES.silentDays),
  };

  return listingOf({
    rows: (db) =>
      visibleTerminals(db, caller)
        .leftJoin('outlets', 'outlets.id', 'terminals.outlet_id')
        .select([
          'terminals.id',
          'merchants.code as merchantId',
          'merchants.name as merchantName',
          'outlets.name as outletName',
          'terminals.code as terminalId',
          'terminals.name as terminalName',
          'terminals.last_used_at as lastUsedAt',
        ])
        .where('merchants.blocked_at', 'is', null)
        .where(isOnDays('terminals.last_used_at', lastUse, caller.institution.timeZone))
        .$narrowType<{ lastUsedAt: NotNull }>(),
    order: {
      sort: '-lastUsedAt',
      value: sql.ref('terminals.last_used_at'),
      id: sql.ref('terminals.id'),
    },
    toRecord: (row) => ({
      ...row,
      lastUsedAt: row.lastUsedAt.toISOString(),
      daysSilent: daysBetween(dayOf(row.lastUsedAt), newestDay),
    }),
  });
}
