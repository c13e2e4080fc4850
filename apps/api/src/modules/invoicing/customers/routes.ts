import { customerEndpoints as endpoints, type CustomerCriteria } from '@tajir/contracts';
import type { PageRequest } from '../../../platform/database/keyset';
import { route } from '../../../platform/http/route';
import { requestedScope, type ScopeRequest } from '../../merchants';
import { findPlace, inBooks } from '../../payments';
import { inBooksOf, merchantOfRecord, type Acting } from '../outlet-records';
import { customerBalances } from './customer-balances';
import { customerListing, readCustomer, toCustomer } from './queries';
import { createCustomer, deleteCustomer, updateCustomer } from './save-customer';

async function list(
  { services: { db }, caller }: Acting,
  request: ScopeRequest & CustomerCriteria & PageRequest,
) {
  const scope = await requestedScope(db, caller, request);
  return customerListing(scope, request, caller.institution).page(db, request);
}

export const customerRoutes = [
  route(endpoints.listCustomers, (context) => list(context, context.query)),

  route(endpoints.listOutletCustomers, (context) =>
    list(context, { ...context.query, ...context.params }),
  ),

  route(endpoints.getCustomer, async ({ services: { db }, caller, params: { id } }) => {
    await merchantOfRecord(db, caller, 'customers', id);
    return { ...toCustomer(await readCustomer(db, id)), balances: await customerBalances(db, id) };
  }),

  route(endpoints.createCustomer, async ({ services, caller, body, language }) => {
    const { merchantId, outletId } = await findPlace(services.db, caller, body);
    return inBooks(services, { merchantId, caller }, async (books) => {
      const id = await createCustomer(books, outletId, { language, ...body });
      return toCustomer(await readCustomer(books.trx, id));
    });
  }),

  route(endpoints.updateCustomer, ({ body, ...acting }) =>
    inBooksOf(acting, 'customers', body.id, async (books) => {
      await updateCustomer(books, body.id, body);
      return toCustomer(await readCustomer(books.trx, body.id));
    }),
  ),

  route(endpoints.deleteCustomer, ({ params: { id }, ...acting }) =>
    inBooksOf(acting, 'customers', id, (books) => deleteCustomer(books, id)),
  ),
];
