export { ImportsScreen } from './imports/imports-screen';
