export { RequestScreen as default } from '@tajir/service-desk';
