export { SignUpScreen } from './sign-up/sign-up-screen';
export { CheckEmailScreen } from './verification/check-email-screen';
export { VerifyEmailScreen } from './verification/verify-email-screen';
export { VerifyPhoneScreen } from './verification/verify-phone-screen';
export { LandingScreen } from './landing/landing-screen';
export { LEGAL_SCREENS } from './legal/legal-screens';
export { ApplicationScreen } from './application/application-screen';
export { StaffEntryScreen } from './application/staff-entry-screen';
