import {
  requestLabel,
  splitSort,
  type RequestCriteria,
  type ServiceRequest,
} from '@tajir/contracts';
import { toLatinDigits } from '@tajir/domain';
import { sql, type InferResult } from 'kysely';
import {
  allOf,
  isOnDays,
  matchesFilter,
  matchesSearch,
} from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import { isUuid } from '../../../platform/database/ids';
import type { KeysetOrder } from '../../../platform/database/keyset';
import { listingOf } from '../../../platform/database/listing';
import type { Caller } from '../../../platform/http/caller';
import { notFound } from '../../../platform/refusal';
import { isInScope, isVisibleTo, visibleMerchants, type DataScope } from '../../merchants';
import { wireAmount } from '../../payments';

const WAITING_FOR = sql<ServiceRequest['waitingFor']>`CASE
  WHEN requests.status <> 'PENDING' THEN NULL
  WHEN requests.is_answered THEN 'merchant'
  ELSE 'bank'
END`;

const SEARCH_TEXT = sql`concat_ws(
  ' ', 'req-' || requests.number, requests.search_text,
  merchants.search_text, outlets.search_text, terminals.search_text
)`;

/** Where every query starts. Someone who is limited to outlets sees only requests about those. */
const visibleRequests = (db: Db, caller: Caller) =>
  visibleMerchants(db, caller)
    .innerJoin('requests', 'requests.merchant_id', 'merchants.id')
    .leftJoin('outlets', 'outlets.id', 'requests.outlet_id')
    .leftJoin('terminals', 'terminals.id', 'requests.terminal_id')
    .where(allOf(caller.outletIds ? [isVisibleTo(db, caller, 'requests')] : []))
    .selectAll('requests')
    .select([
      'merchants.code as merchant_code',
      'merchants.name as merchant_name',
      'merchants.iban as merchant_iban',
      'outlets.code as outlet_code',
      'outlets.name as outlet_name',
      'terminals.code as terminal_code',
      WAITING_FOR.as('waiting_for'),
    ]);

export type RequestRow = InferResult<ReturnType<typeof visibleRequests>>[number];

/** By its ID, or by its number as people quote it: `REQ-1042` or `1042`. */
export function findRequest(db: Db, caller: Caller, id: string): Promise<RequestRow> {
  const requests = visibleRequests(db, caller);
  if (isUuid(id)) return requests.where('requests.id', '=', id).executeTakeFirstOrThrow(notFound);

  const number = /^(?:req[- ]?)?(\d{1,9})$/i.exec(toLatinDigits(id.trim()))?.[1];
  if (!number) throw notFound();
  return requests.where('requests.number', '=', Number(number)).executeTakeFirstOrThrow(notFound);
}

export function toRequest(row: RequestRow, { institution }: Caller): ServiceRequest {
  return {
    id: row.id,
    requestNumber: requestLabel(row.number),
    requestType: row.type,
    serviceType: row.service_type,
    status: row.status,
    waitingFor: row.waiting_for,
    message: row.message,
    fiCode: institution.code,
    merchantId: row.merchant_code,
    merchantName: row.merchant_name,
    outletId: row.outlet_code,
    outletName: row.outlet_name,
    terminalId: row.terminal_code,
    firstName: row.first_name,
    lastName: row.last_name,
    email: row.email,
    phone: row.phone,
    quantity: row.quantity,
    amount: row.amount_minor && row.currency && wireAmount(row.amount_minor, row.currency),
    currency: row.currency,
    website: row.website,
    claimedMerchantId: row.claimed_merchant_code,
    createdBy: row.created_by_name,
    requestedOn: row.created_at.toISOString(),
    updatedBy: row.updated_by_name,
    updatedOn: row.updated_at.toISOString(),
    completedBy: row.closed_by_name,
    completedOn: row.closed_at?.toISOString() ?? null,
  };
}

function requestOrder({ sort }: RequestCriteria): KeysetOrder {
  const values = {
    requestedOn: sql.ref('requests.created_at'),
    updatedOn: sql.ref('requests.updated_at'),
    requestNumber: sql.ref('requests.number'),
  };
  return { sort, value: values[splitSort(sort).key], id: sql.ref('requests.number') };
}

/** Without a scope, all that the caller may see. */
export function requestListing(caller: Caller, criteria: RequestCriteria, scope?: DataScope) {
  const { status, requestType, waitingFor, outletId } = criteria.filters ?? {};
  const matches = allOf([
    ...(scope ? [isInScope(scope, 'requests')] : []),
    isOnDays('requests.created_at', criteria, caller.institution.timeZone),
    matchesSearch(SEARCH_TEXT, criteria.search),
    matchesFilter(sql.ref('requests.status'), status),
    matchesFilter(sql.ref('requests.type'), requestType),
    matchesFilter(WAITING_FOR, waitingFor),
    matchesFilter(sql.ref('outlets.code'), outletId),
  ]);

  return listingOf({
    rows: (db) => visibleRequests(db, caller).where(matches),
    order: requestOrder(criteria),
    toRecord: (row) => toRequest(row, caller),
  });
}
