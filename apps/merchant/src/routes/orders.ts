export { OrdersScreen as default } from '@tajir/invoicing';
