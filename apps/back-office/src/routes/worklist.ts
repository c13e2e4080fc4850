export { WorklistScreen as default } from '@tajir/administration';
