export { OutletsScreen as default } from '@tajir/reports';
