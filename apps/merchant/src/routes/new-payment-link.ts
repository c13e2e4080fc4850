export { NewLinkScreen as default } from '@tajir/invoicing';
