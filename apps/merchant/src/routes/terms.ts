export { TermsScreen as default } from '@tajir/onboarding';
