export { ImportsScreen as default } from '@tajir/administration';
