export { SignUpScreen as default } from '@tajir/onboarding';
