export { VerifyPhoneScreen as default } from '@tajir/onboarding';
