export { TwoStepSetupScreen as default } from '@tajir/auth-session';
