import * as v from 'valibot';

/** Every refusal that the server gives, with its status. Each code has a text under `errors`. */
export const ERROR_STATUSES = {
  VALIDATION_FAILED: 400,
  MALFORMED_REQUEST: 400,
  INVALID_CURSOR: 400,
  FILE_REQUIRED: 400,
  WRONG_CODE: 400,
  CODE_EXPIRED: 400,
  CODE_EXHAUSTED: 400,
  LINK_INVALID: 400,
  LINK_EXPIRED: 400,
  LINK_USED: 400,
  WRONG_AUTHENTICATOR_CODE: 400,
  UNAUTHENTICATED: 401,
  INVALID_CREDENTIALS: 401,
  TOKEN_EXPIRED: 401,
  SESSION_ENDED: 401,
  SESSION_IDLE: 401,
  TWO_STEP_REQUIRED: 401,
  WRONG_TWO_STEP_CODE: 401,
  ONBOARDING_COMPLETE: 401,
  FORBIDDEN: 403,
  WRONG_APPLICATION: 403,
  ACCOUNT_BLOCKED: 403,
  ACCOUNT_REMOVED: 403,
  ACCOUNT_LOCKED: 403,
  ACCOUNT_FROZEN: 403,
  EMAIL_NOT_VERIFIED: 403,
  PHONE_NOT_VERIFIED: 403,
  PROFILE_INCOMPLETE: 403,
  APPLICATION_PENDING: 403,
  APPLICATION_REJECTED: 403,
  TWO_STEP_SETUP_REQUIRED: 403,
  NOT_FOUND: 404,
  IMPORT_NOT_READY: 409,
  IMPORT_NOT_DISCARDABLE: 409,
  EMAIL_TAKEN: 409,
  PHONE_TAKEN: 409,
  PHONE_ALREADY_VERIFIED: 409,
  TWO_STEP_IS_ON: 409,
  TWO_STEP_IS_OFF: 409,
  LAST_ADMIN: 409,
  NOT_ON_ONESELF: 409,
  NOT_ON_OWNER: 409,
  BODY_TOO_LARGE: 413,
  FILE_TOO_LARGE: 413,
  UNSUPPORTED_MEDIA_TYPE: 415,
  NOTHING_TO_EXPORT: 422,
  TOO_MANY_PDF_ROWS: 422,
  RATE_LIMITED: 429,
  RESEND_TOO_SOON: 429,
  TOO_MANY_MESSAGES: 429,
  INTERNAL_ERROR: 500,
  SERVICE_UNAVAILABLE: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUSES;

export const ApiErrorBody = v.object({
  code: v.picklist(Object.keys(ERROR_STATUSES) as ErrorCode[]),
  /** Safe to show, in the language of the request's `Accept-Language`. */
  message: v.string(),
  /** What is wrong with each field, by its dotted path. */
  fields: v.optional(v.record(v.string(), v.string())),
  requestId: v.string(),
});
export type ApiErrorBody = v.InferOutput<typeof ApiErrorBody>;
