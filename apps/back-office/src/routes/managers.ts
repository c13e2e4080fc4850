export { ManagersScreen as default } from '@tajir/administration';
