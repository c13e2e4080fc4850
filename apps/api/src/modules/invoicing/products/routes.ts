import { LIMITS, productEndpoints as endpoints, type ProductCriteria } from '@tajir/contracts';
import { buffer } from 'node:stream/consumers';
import type { PageRequest } from '../../../platform/database/keyset';
import { route } from '../../../platform/http/route';
import { Refusal } from '../../../platform/refusal';
import { requestedScope, type ScopeRequest } from '../../merchants';
import { findPlace, inBooks } from '../../payments';
import { inBooksOf, merchantOfRecord, type Acting } from '../outlet-records';
import { readImage, storeImage } from './product-images';
import { productListing, productSeenBy, readProduct } from './queries';
import { createProduct, deleteProduct, updateProduct } from './save-product';

async function list(
  { services: { db }, caller }: Acting,
  request: ScopeRequest & ProductCriteria & PageRequest,
) {
  const scope = await requestedScope(db, caller, request);
  return productListing(scope, request, caller.role).page(db, request);
}

export const productRoutes = [
  route(endpoints.listProducts, (context) => list(context, context.query)),

  route(endpoints.listOutletProducts, (context) =>
    list(context, { ...context.query, ...context.params }),
  ),

  route(endpoints.getProduct, async ({ services: { db }, caller, params: { id } }) => {
    await merchantOfRecord(db, caller, 'products', id);
    return productSeenBy(caller.role, await readProduct(db, id));
  }),

  route(endpoints.createProduct, async ({ services, caller, body }) => {
    const { merchantId, outletId } = await findPlace(services.db, caller, body);
    return inBooks(services, { merchantId, caller }, async (books) => {
      const id = await createProduct(books, outletId, body);
      return productSeenBy(caller.role, await readProduct(books.trx, id));
    });
  }),

  route(endpoints.updateProduct, ({ services, caller, body }) =>
    inBooksOf({ services, caller }, 'products', body.id, async (books) => {
      await updateProduct(books, body.id, body);
      return productSeenBy(caller.role, await readProduct(books.trx, body.id));
    }),
  ),

  route(endpoints.deleteProduct, ({ params: { id }, ...acting }) =>
    inBooksOf(acting, 'products', id, (books) => deleteProduct(books, id)),
  ),

  route(endpoints.uploadProductImage, async ({ services, caller, receiveUpload }) => {
    const { merchantId } = caller;
    if (!merchantId) throw new Refusal('FORBIDDEN');
    // Read whole before the books are opened, so that a slow line holds up no one.
    const { stored } = await receiveUpload(LIMITS.documentBytes, (file) => buffer(file.content));
    const id = await inBooks(services, { merchantId, caller }, (books) =>
      storeImage(books, stored),
    );
    return { id };
  }),

  route(endpoints.getProductImage, ({ services, caller, params }) =>
    readImage(services.db, caller, params.id),
  ),
];
