export { StaffRequestsScreen as default } from '@tajir/service-desk';
