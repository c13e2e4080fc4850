export { ImportsScreen } from './imports/imports-screen';
export { LegalScreen } from './legal/legal-screen';
export { UsersScreen } from './users/users-screen';
