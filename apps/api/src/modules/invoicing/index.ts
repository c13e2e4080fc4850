import type { Module } from '../../platform/module';
import { customerRoutes } from './customers/routes';
import { documentRoutes } from './documents/routes';
import { expireOrdersJob } from './orders/end-order';
import { followPayments } from './orders/order-payments';
import { orderRoutes } from './orders/routes';
import { payerRoutes } from './payer/routes';
import { purgeImagesJob } from './products/product-images';
import { productRoutes } from './products/routes';

export const invoicingModule: Module = {
  routes: [...customerRoutes, ...productRoutes, ...orderRoutes, ...payerRoutes, ...documentRoutes],
  jobs: [expireOrdersJob, purgeImagesJob],
  listen: followPayments,
};

export { expireOrdersJob };
export { customersAt, storeCustomers, type StoredCustomer } from './customers/import-customers';
export { customerListing } from './customers/queries';
export { createCustomer } from './customers/save-customer';
export { updateOrder } from './orders/edit-order';
export { issueOrder } from './orders/issue-order';
export { mergeOrders } from './orders/merge-orders';
export { markPaidInCash } from './orders/order-payments';
export { orderListing } from './orders/queries';
export { productsAt, storeProducts, type StoredProduct } from './products/import-products';
export { storeImage } from './products/product-images';
export { productListing } from './products/queries';
export { createProduct, draftProduct } from './products/save-product';
