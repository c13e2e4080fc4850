export { ApplyScreen as default } from '@tajir/service-desk';
