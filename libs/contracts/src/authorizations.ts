export const AUTHORIZATION_TYPES = ['sale', 'refund', 'reversal'] as const;
export type AuthorizationType = (typeof AUTHORIZATION_TYPES)[number];

export const AUTHORIZATION_STATUSES = ['approved', 'declined'] as const;
export type AuthorizationStatus = (typeof AUTHORIZATION_STATUSES)[number];
