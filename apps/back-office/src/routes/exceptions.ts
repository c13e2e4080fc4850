export { StaffExceptionsScreen as default } from '@tajir/reports';
