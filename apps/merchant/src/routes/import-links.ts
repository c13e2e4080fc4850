export { ImportLinksScreen as default } from '@tajir/invoicing';
