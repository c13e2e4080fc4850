export { RefundsScreen as default } from '@tajir/invoicing';
