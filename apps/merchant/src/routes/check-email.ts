export { CheckEmailScreen as default } from '@tajir/onboarding';
