export { SignUpScreen } from './sign-up/sign-up-screen';
export { CheckEmailScreen } from './verification/check-email-screen';
export { VerifyEmailScreen } from './verification/verify-email-screen';
export { VerifyPhoneScreen } from './verification/verify-phone-screen';
