import { CustomerFields } from '@tajir/contracts';
import type { Language } from '@tajir/domain';
import * as v from 'valibot';
import { searchTextOf } from '../../../platform/database/conditions';
import { notFound } from '../../../platform/refusal';
import { changesBetween } from '../../audit';
import { parsePhone } from '../../identity';
import { auditBooks, requireInvoicing, type CallersBooks } from '../../payments';
import { newRecord } from '../outlet-records';
import { readCustomer, toCustomer } from './queries';

export type CompleteFields = CustomerFields & { language: Language };

export const nameOf = ({ firstName, lastName }: CustomerFields) => `${firstName} ${lastName}`;

export function columnsOf({ institution }: CallersBooks, fields: CompleteFields) {
  const phone = parsePhone(fields.phone, institution, 'phone');
  return {
    first_name: fields.firstName,
    last_name: fields.lastName,
    email: fields.email,
    phone,
    country: fields.country,
    city: fields.city,
    street: fields.street,
    building: fields.building,
    floor: fields.floor,
    notes: fields.notes ?? null,
    language: fields.language,
    search_text: searchTextOf(fields.firstName, fields.lastName, fields.email, phone),
  };
}

async function changeableCustomer(books: CallersBooks, id: string) {
  const customer = await readCustomer(books.trx, id);
  if (customer.deleted_at) throw notFound();
  await requireInvoicing(books, customer.outlet_id, 'INVOICING_NOT_ENABLED');
  return customer;
}

export async function createCustomer(
  books: CallersBooks,
  outletId: string,
  fields: CompleteFields,
): Promise<string> {
  await requireInvoicing(books, outletId, 'INVOICING_NOT_ENABLED');
  const { id } = await books.trx
    .insertInto('customers')
    .values({ ...newRecord(books, outletId), ...columnsOf(books, fields) })
    .returning('id')
    .executeTakeFirstOrThrow();
  await auditBooks(books, 'customer.created', id, { name: nameOf(fields) });
  return id;
}

export async function updateCustomer(
  books: CallersBooks,
  id: string,
  change: Partial<CustomerFields>,
) {
  const current = toCustomer(await changeableCustomer(books, id));
  await books.trx
    .updateTable('customers')
    .set({ ...columnsOf(books, { ...current, ...change }), updated_by: books.actorName })
    .where('id', '=', id)
    .execute();

  const saved = toCustomer(await readCustomer(books.trx, id));
  const changed = changesBetween(current, saved, v.keyof(CustomerFields).options);
  if (changed) await auditBooks(books, 'customer.updated', id, { name: nameOf(saved), ...changed });
}

export async function deleteCustomer(books: CallersBooks, id: string) {
  const customer = toCustomer(await changeableCustomer(books, id));
  await books.trx
    .updateTable('customers')
    .set({ deleted_at: books.now, updated_by: books.actorName })
    .where('id', '=', id)
    .execute();
  await auditBooks(books, 'customer.deleted', id, { name: nameOf(customer) });
}
