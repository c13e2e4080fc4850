export { AuthorizationsScreen as default } from '@tajir/reports';
