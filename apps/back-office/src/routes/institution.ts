export { InstitutionScreen as default } from '@tajir/administration';
