export { CustomerScreen as default } from '@tajir/invoicing';
