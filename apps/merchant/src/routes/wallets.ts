export { WalletsScreen as default } from '@tajir/reports';
