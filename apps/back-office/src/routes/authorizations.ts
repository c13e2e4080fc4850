export { StaffAuthorizationsScreen as default } from '@tajir/reports';
