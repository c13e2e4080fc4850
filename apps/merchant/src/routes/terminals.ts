export { TerminalsScreen as default } from '@tajir/reports';
