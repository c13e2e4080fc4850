export { ApplicationScreen as default } from '@tajir/onboarding';
