export { MerchantsScreen as default } from '@tajir/administration';
