/** The addresses that screens link to across libraries. */
export const PATHS = {
  signIn: '/sign-in',
  signUp: '/sign-up',
  forgotPassword: '/forgot-password',
  resetPassword: '/reset-password',
  profile: '/profile',
  terms: '/terms',
  privacy: '/privacy',
  inbox: '/inbox',
} as const;
