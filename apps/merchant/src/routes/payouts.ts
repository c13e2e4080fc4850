export { PayoutsScreen as default } from '@tajir/reports';
