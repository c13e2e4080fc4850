export { ImportProfileScreen as default } from '@tajir/administration';
