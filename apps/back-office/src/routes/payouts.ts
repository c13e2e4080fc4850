export { StaffPayoutsScreen as default } from '@tajir/reports';
