export { NewRequestScreen as default } from '@tajir/service-desk';
