export { ImportProductsScreen as default } from '@tajir/invoicing';
