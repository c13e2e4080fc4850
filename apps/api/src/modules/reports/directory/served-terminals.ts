import { splitSort, terminalsReport, type Terminal, type TerminalCriteria } from '@tajir/contracts';
import { sql, type InferResult } from 'kysely';
import { isOnDays, matchesFilter, matchesSearch } from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import { isSerialId } from '../../../platform/database/ids';
import { listingOf } from '../../../platform/database/listing';
import { notFound } from '../../../platform/refusal';
import { isInScope, type DataScope } from '../../merchants';
import { checkOutlets } from '../cards/check-codes';
import type { ServedRecords, ServedReport } from '../serving/served-report';

const SORT_VALUES = {
  terminalId: sql.ref('terminals.code'),
  terminalName: sql.ref('terminals.name'),
  lastUsedAt: sql`coalesce(terminals.last_used_at, '-infinity')`,
};

const SEARCH_TEXT = sql`concat_ws(' ',
  terminals.search_text, outlets.search_text, lower(terminals.model), lower(terminals.serial_number)
)`;

const terminalRows = (db: Db, scope: DataScope) =>
  db
    .selectFrom('terminals')
    .innerJoin('merchants', 'merchants.id', 'terminals.merchant_id')
    .leftJoin('outlets', 'outlets.id', 'terminals.outlet_id')
    .select([
      'terminals.id',
      'merchants.code as merchantId',
      'merchants.name as merchantName',
      'merchants.group_code as groupCode',
      'merchants.chain_code as chainCode',
      'outlets.code as outletId',
      'outlets.name as outletName',
      'outlets.city',
      'outlets.address',
      'terminals.code as terminalId',
      'terminals.name as terminalName',
      'terminals.model',
      'terminals.serial_number as serialNumber',
      'terminals.last_used_at as lastUsedAt',
    ])
    .where(isInScope(scope, 'terminals'));

type TerminalRow = InferResult<ReturnType<typeof terminalRows>>[number];

const toTerminal = (row: TerminalRow): Terminal => ({
  ...row,
  lastUsedAt: row.lastUsedAt?.toISOString() ?? null,
});

export const terminals: ServedReport<TerminalCriteria, Terminal> & ServedRecords<Terminal> = {
  definition: terminalsReport,
  permission: 'merchants:read',

  async select(asking, { sort, search, filters, ...days }) {
    const { caller, scope } = asking;
    await checkOutlets(asking, filters?.outletId);

    const { key } = splitSort<keyof typeof SORT_VALUES>(sort);
    const listing = listingOf({
      rows: (db) =>
        terminalRows(db, scope)
          .where(matchesFilter(sql.ref('outlets.code'), filters?.outletId))
          .where(matchesSearch(SEARCH_TEXT, search))
          .where(isOnDays('terminals.last_used_at', days, caller.institution.timeZone)),
      order: { sort, value: SORT_VALUES[key], id: sql.ref('terminals.id') },
      toRecord: toTerminal,
    });
    return { listing };
  },

  async find({ services, scope }, id) {
    if (!isSerialId(id)) throw notFound();
    const query = terminalRows(services.db, scope).where('terminals.id', '=', id);
    return toTerminal(await query.executeTakeFirstOrThrow(notFound));
  },
};
