export { CustomerScreen } from './customers/customer-screen';
export { CustomersScreen } from './customers/customers-screen';
export { EditOrderScreen, NewOrderScreen } from './orders/form/order-form-screens';
export { OrderScreen } from './orders/order-screen';
export { OrdersScreen } from './orders/orders-screen';
export { ProductsScreen } from './products/products-screen';
export { NewLinkScreen } from './links/form/new-link-screen';
export { LinksScreen } from './links/links-screen';
export { RefundsScreen } from './refunds/refunds-screen';
