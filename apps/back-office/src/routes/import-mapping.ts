export { MappingScreen as default } from '@tajir/administration';
