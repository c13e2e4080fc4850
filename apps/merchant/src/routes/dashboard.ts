export { DashboardScreen as default } from '@tajir/reports';
