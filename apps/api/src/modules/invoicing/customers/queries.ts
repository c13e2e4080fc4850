import {
  splitSort,
  type Customer,
  type CustomerCriteria,
  type Institution,
} from '@tajir/contracts';
import { normalizePhone, toLatinDigits } from '@tajir/domain';
import { sql, type InferResult, type Selectable } from 'kysely';
import { anyOf, matchesSearch, type Condition } from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import { listingOf, type Listing } from '../../../platform/database/listing';
import type { Tables } from '../../../platform/database/tables';
import { isInScope, type DataScope } from '../../merchants';
import { PLACE_COLUMNS, toOutletRecord } from '../outlet-records';

const SORT_VALUES = {
  createdAt: sql`customers.created_at`,
  firstName: sql`lower(customers.first_name)`,
  lastName: sql`lower(customers.last_name)`,
};

const customerRows = (db: Db) =>
  db
    .selectFrom('customers')
    .innerJoin('merchants', 'merchants.id', 'customers.merchant_id')
    .innerJoin('outlets', 'outlets.id', 'customers.outlet_id')
    .selectAll('customers')
    .select(PLACE_COLUMNS);

export type CustomerRow = InferResult<ReturnType<typeof customerRows>>[number];

export const fullNameOf = (customer: { first_name: string; last_name: string }) =>
  `${customer.first_name} ${customer.last_name}`;

export const customerFieldsOf = (row: Selectable<Tables['customers']>) => ({
  firstName: row.first_name,
  lastName: row.last_name,
  email: row.email,
  phone: row.phone,
  country: row.country,
  city: row.city,
  street: row.street,
  building: row.building,
  floor: row.floor,
  notes: row.notes,
  language: row.language,
});

export const toCustomer = (row: CustomerRow): Customer => ({
  ...toOutletRecord(row),
  ...customerFieldsOf(row),
});

export const readCustomer = (db: Db, id: string) =>
  customerRows(db).where('customers.id', '=', id).executeTakeFirstOrThrow();

/** Phones are stored in E.164, but are typed as they are dialled, and often only in part. */
export function matchesCustomer(typed = '', { phonePrefix }: Institution): Condition {
  const dialled = toLatinDigits(typed).replace(/[\s\p{Cf}().-]/gu, '');
  const digits = /^\+?0*([1-9]\d*)$/.exec(dialled)?.[1];
  const forms = [typed, digits, normalizePhone(typed, phonePrefix)];
  return anyOf(
    forms
      .filter((form) => form !== undefined)
      .map((form) => matchesSearch('customers.search_text', form)),
  );
}

export function customerListing(
  scope: DataScope,
  { search, sort }: CustomerCriteria,
  institution: Institution,
): Listing<Customer> {
  return listingOf({
    rows: (db) =>
      customerRows(db)
        .where(isInScope(scope, 'customers'))
        .where('customers.deleted_at', 'is', null)
        .where(matchesCustomer(search, institution)),
    order: { sort, value: SORT_VALUES[splitSort(sort).key], id: sql.ref('customers.id') },
    toRecord: toCustomer,
  });
}
