export { ImportCustomersScreen as default } from '@tajir/invoicing';
