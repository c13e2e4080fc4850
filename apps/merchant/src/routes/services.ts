export { ServicesScreen as default } from '@tajir/service-desk';
