export { NewOrderScreen as default } from '@tajir/invoicing';
