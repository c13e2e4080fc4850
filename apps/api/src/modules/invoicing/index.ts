import type { Module } from '../../platform/module';
import { customerRoutes } from './customers/routes';
import { expireOrdersJob } from './orders/end-order';
import { followPayments } from './orders/order-payments';
import { orderRoutes } from './orders/routes';
import { purgeImagesJob } from './products/product-images';
import { productRoutes } from './products/routes';

export const invoicingModule: Module = {
  routes: [...customerRoutes, ...productRoutes, ...orderRoutes],
  jobs: [expireOrdersJob, purgeImagesJob],
  listen: followPayments,
};

export { customerListing } from './customers/queries';
export { orderListing } from './orders/queries';
export { productListing } from './products/queries';
