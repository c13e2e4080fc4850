export { LegalScreen as default } from '@tajir/administration';
