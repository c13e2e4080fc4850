export { LinksScreen as default } from '@tajir/invoicing';
