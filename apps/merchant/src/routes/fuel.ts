export { FuelScreen as default } from '@tajir/reports';
