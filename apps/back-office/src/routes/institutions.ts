export { InstitutionsScreen as default } from '@tajir/administration';
