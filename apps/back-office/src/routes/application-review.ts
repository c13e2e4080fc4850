export { ReviewScreen as default } from '@tajir/administration';
