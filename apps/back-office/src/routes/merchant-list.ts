export { MerchantListScreen as default } from '@tajir/administration';
