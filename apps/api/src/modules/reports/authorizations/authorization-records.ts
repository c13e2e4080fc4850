import {
  responseMeaningOf,
  splitSort,
  type Authorization,
  type AuthorizationCriteria,
} from '@tajir/contracts';
import { toDecimal, toQuantity } from '@tajir/domain';
import { sql, type InferResult } from 'kysely';
import type { Db } from '../../../platform/database/database';
import type { KeysetOrder } from '../../../platform/database/keyset';
import { AMOUNT } from '../cards/typed-amount';
import { PLACE_COLUMNS, placeOf } from '../cards/place';
import { authorizationRows } from './authorization-rows';

/** A left join in effect. A real one would have Citus fetch every authorization before it filters. */
const placeIn = (table: 'outlets' | 'terminals', id: string) =>
  sql<Record<'code' | 'name', string | null>>`(
    SELECT min(code) AS code, min(name) AS name FROM ${sql.table(table)} WHERE id = ${sql.ref(id)}
  )`;

export const authorizationQuery = (db: Db) =>
  db
    .selectFrom(authorizationRows.as('t'))
    .innerJoin('merchants', 'merchants.id', 't.merchant_id')
    .crossJoinLateral(placeIn('outlets', 't.outlet_id').as('outlets'))
    .crossJoinLateral(placeIn('terminals', 't.terminal_id').as('terminals'))
    .selectAll('t')
    .select(PLACE_COLUMNS);

type AuthorizationRow = InferResult<ReturnType<typeof authorizationQuery>>[number];

export function authorizationOrder({ sort }: Pick<AuthorizationCriteria, 'sort'>): KeysetOrder {
  const value = splitSort(sort).key === 'amount' ? AMOUNT : sql.ref('t.occurred_at');
  return { sort, value, id: sql.ref('t.id') };
}

export const toAuthorization = (row: AuthorizationRow): Authorization => ({
  id: row.id,
  ...placeOf(row),
  authorizationDate: row.occurred_at.toISOString(),
  type: row.type,
  status: row.status,
  amount: toDecimal(BigInt(row.amount_minor), row.currency),
  acquirerFee: toDecimal(BigInt(row.acquirer_fee_minor), row.currency),
  currency: row.currency,
  cardNumber: row.card_number,
  cardType: row.card_type,
  authorizationCode: row.authorization_code,
  rrn: row.rrn,
  entryMode: row.entry_mode,
  conditionCode: row.condition_code,
  responseCode: row.response_code,
  responseMeaning: row.response_code ? responseMeaningOf(row.response_code) : null,
  responseMessage: row.response_message,
  postingDate: row.posting_date,
  postingStatus: row.posting_status,
  source: row.source,
  stationCode: row.station_code,
  stationName: row.station_name,
  stationNumber: row.station_number,
  pumpNumber: row.pump_number,
  fuelType: row.fuel_type,
  litres: row.millilitres && toQuantity(BigInt(row.millilitres)),
  bankName: row.bank_name,
  location: row.location,
  reference: row.reference,
});
