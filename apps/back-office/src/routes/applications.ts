export { ApplicationsScreen as default } from '@tajir/administration';
