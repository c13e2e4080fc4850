export { OrderScreen as default } from '@tajir/invoicing';
