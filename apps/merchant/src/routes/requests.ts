export { RequestsScreen as default } from '@tajir/service-desk';
