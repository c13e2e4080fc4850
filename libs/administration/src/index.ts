export { ImportsScreen } from './imports/imports-screen';
export { LegalScreen } from './legal/legal-screen';
export { UsersScreen } from './users/users-screen';
export { WorklistScreen } from './worklist/worklist-screen';
export { ApplicationsScreen } from './applications/applications-screen';
export { ReviewScreen } from './applications/review-screen';
export { MerchantListScreen } from './merchant-setup/merchant-list-screen';
export { MerchantSetupScreen } from './merchant-setup/merchant-setup-screen';
