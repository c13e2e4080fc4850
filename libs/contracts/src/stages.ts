/** An applicant's stages once both verifications are done. `pending` lasts until validation. */
export const APPLICANT_STAGES = ['completeProfile', 'pending', 'rejected'] as const;

/** How far an account has come. Only `active` opens the portal or the back office. */
export const STAGES = [
  'verifyEmail',
  'verifyPhone',
  ...APPLICANT_STAGES,
  'setUpTwoStep',
  'active',
] as const;
export type Stage = (typeof STAGES)[number];
