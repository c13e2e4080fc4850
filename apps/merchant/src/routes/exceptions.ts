export { ExceptionsScreen as default } from '@tajir/reports';
