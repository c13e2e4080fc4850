export { VerifyEmailScreen as default } from '@tajir/onboarding';
