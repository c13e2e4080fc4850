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
import { placeOf } from '../cards/place';
import { authorizationRows } from './authorization-rows';

/** Not a left join, for which Citus would fetch every authorization before it filters them. */
const lookUp = <Place extends 'outlet' | 'terminal', Field extends 'code' | 'name'>(
  place: Place,
  field: Field,
) =>
  sql<string | null>`(
    SELECT ${sql.ref(field)} FROM ${sql.table(`${place}s`)} WHERE id = ${sql.ref(`t.${place}_id`)}
  )`.as(`${place}_${field}` as const);

export const authorizationQuery = (db: Db) =>
  db
    .selectFrom(authorizationRows.as('t'))
    .innerJoin('merchants', 'merchants.id', 't.merchant_id')
    .selectAll('t')
    .select(['merchants.code as merchant_code', 'merchants.name as merchant_name'])
    .select([lookUp('outlet', 'code'), lookUp('outlet', 'name')])
    .select([lookUp('terminal', 'code'), lookUp('terminal', 'name')]);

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
