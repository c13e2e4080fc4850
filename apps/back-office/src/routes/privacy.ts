export { PrivacyScreen as default } from '@tajir/onboarding';
