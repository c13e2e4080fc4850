export { ImportProfilesScreen as default } from '@tajir/administration';
