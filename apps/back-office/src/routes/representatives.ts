export { RepresentativesScreen as default } from '@tajir/administration';
