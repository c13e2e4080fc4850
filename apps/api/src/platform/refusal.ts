import type { ErrorCode, FieldFault, FieldIssue } from '@tajir/contracts';

interface RefusalDetails {
  /** Fills the placeholders of the code's text. */
  values?: Record<string, string | number>;
  issues?: FieldIssue[];
  retryAfterSeconds?: number;
}

/** An expected "no". Anything else that a handler throws is a bug, and becomes a 500. */
export class Refusal extends Error {
  constructor(
    readonly code: ErrorCode,
    readonly details: RefusalDetails = {},
  ) {
    super(code);
  }
}

/** Also what someone else's record looks like, since ownership is part of every query. */
export const notFound = () => new Refusal('NOT_FOUND');

/** A fault in one field that no schema could see. */
export const fieldRefusal = (path: string, fault: FieldFault, expected = '') =>
  new Refusal('VALIDATION_FAILED', { issues: [{ path, fault, expected }] });
