import { fuelReport, NOT_STATED, type Authorization, type FuelCriteria } from '@tajir/contracts';
import { toQuantity } from '@tajir/domain';
import { sql } from 'kysely';
import {
  allOf,
  anyOf,
  matchesFilter,
  matchesSearch,
  type Condition,
} from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import { foldedText } from '../../../platform/database/folded-text';
import { matchesAuthorizations } from '../authorizations/conditions';
import {
  authorizations,
  authorizationTotals,
  authorizationsWhere,
} from '../authorizations/served-authorizations';
import { column, matchesFineFilters } from '../cards/card-conditions';
import { checkCodes } from '../cards/check-codes';
import type { Asking, ServedRecords, ServedReport } from '../serving/served-report';
import { isInShifts } from '../shifts/shift-filter';
import { IS_FUEL } from './fuel-rows';
import { ofFuelStations } from './fuel-scope';

const FUEL_WORDS = foldedText(
  't.station_code',
  't.station_name',
  't.fuel_type',
  't.bank_name',
  't.location',
);

const stated = (name: string) => sql`coalesce(${column(name)}, ${NOT_STATED})`;

async function matchesFuel(asking: Asking, criteria: FuelCriteria): Promise<Condition> {
  const { search, from, to, ...others } = criteria;
  const { stationCode, pumpNumber, fuelType, shift } = criteria.filters ?? {};

  return allOf([
    IS_FUEL,
    matchesAuthorizations(asking, shift ? others : { ...others, from, to }),
    ...(shift ? [await isInShifts(asking, shift, { from, to })] : []),
    matchesFilter(stated('station_code'), stationCode),
    matchesFilter(stated('pump_number'), pumpNumber),
    matchesFilter(stated('fuel_type'), fuelType),
    anyOf([matchesSearch(FUEL_WORDS, search), matchesFineFilters({ search })]),
  ]);
}

/** Like the money beside them, litres count only where they were approved. */
async function fuelTotals(db: Db, condition: Condition) {
  const { rows } = await sql<{ currency: string; millilitres: string }>`
    SELECT currency, coalesce(sum(t.millilitres), 0) AS millilitres
    FROM authorizations t WHERE ${condition} AND status = 'approved'
    GROUP BY currency`.execute(db);

  return (await authorizationTotals(db, condition)).map((total) => {
    const sold = rows.find(({ currency }) => currency === total.currency);
    return { ...total, litres: toQuantity(BigInt(sold?.millilitres ?? 0)) };
  });
}

export const fuel: ServedReport<FuelCriteria, Authorization> & ServedRecords<Authorization> = {
  definition: fuelReport,
  permission: 'transactions:read',

  async select(anyMerchants, criteria) {
    const asking = await ofFuelStations(anyMerchants);
    await checkCodes(asking, 'authorizations', criteria);
    const condition = await matchesFuel(asking, criteria);
    return {
      ...authorizationsWhere(condition, criteria),
      totals: (db) => fuelTotals(db, condition),
    };
  },

  find: async (asking, id) => authorizations.find(await ofFuelStations(asking), id),
};
