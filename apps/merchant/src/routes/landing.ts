export { LandingScreen as default } from '@tajir/onboarding';
