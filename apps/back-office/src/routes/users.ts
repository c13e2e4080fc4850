export { UsersScreen as default } from '@tajir/administration';
