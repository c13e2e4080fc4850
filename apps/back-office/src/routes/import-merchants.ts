export { ImportMerchantsScreen as default } from '@tajir/administration';
