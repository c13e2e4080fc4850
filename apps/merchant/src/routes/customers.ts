export { CustomersScreen as default } from '@tajir/invoicing';
