export { AnalyticsScreen as default } from '@tajir/reports';
