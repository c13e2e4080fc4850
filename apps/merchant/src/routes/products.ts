export { ProductsScreen as default } from '@tajir/invoicing';
