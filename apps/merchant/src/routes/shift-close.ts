export { ShiftCloseScreen as default } from '@tajir/reports';
