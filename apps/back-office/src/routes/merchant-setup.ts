export { MerchantSetupScreen as default } from '@tajir/administration';
