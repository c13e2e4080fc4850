export { EditOrderScreen as default } from '@tajir/invoicing';
