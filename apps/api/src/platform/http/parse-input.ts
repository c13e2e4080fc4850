import { describeIssue } from '@tajir/contracts';
import * as v from 'valibot';
import { fieldRefusal, notFound, Refusal } from '../refusal';
import type { Caller } from './caller';

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** PostgreSQL can store neither a NUL nor half of a surrogate pair. */
const UNSTORABLE = /[\0\p{Surrogate}]/u;

/** Far more than any call needs, and far less than would overflow the stack. */
const MAX_DEPTH = 32;

function isUnstorable(value: unknown, depth = 0): boolean {
  if (typeof value === 'string') return UNSTORABLE.test(value);
  if (!isRecord(value)) return false;
  return depth > MAX_DEPTH || Object.values(value).some((child) => isUnstorable(child, depth + 1));
}

/** Whatever the endpoint, naming another institution than one's own finds nothing. */
function checkInstitution(input: unknown, { institution }: Caller) {
  if (!isRecord(input)) return;
  const { env, fiCode } = input;
  if ((env && env !== institution.env) || (fiCode && fiCode !== institution.code)) throw notFound();
}

export function parseInput(schema: v.GenericSchema, input: unknown, caller?: Caller): unknown {
  if (Array.isArray(input) || isUnstorable(input)) throw new Refusal('MALFORMED_REQUEST');

  const result = v.safeParse(schema, input ?? {}, { abortPipeEarly: true });
  if (!result.success) {
    throw new Refusal('VALIDATION_FAILED', { issues: result.issues.map(describeIssue) });
  }
  if (caller) checkInstitution(result.output, caller);
  return result.output;
}

/** In a query string, `filters` is JSON. Any other spelling is refused, lest it be ignored. */
export function decodeQuery(given: unknown): unknown {
  if (!isRecord(given)) return given;

  // A client that fills in `?type={type}` with no type wants every type.
  const { type, ...rest } = given;
  const query = type === '' ? rest : given;
  const { filters } = query;
  const parsed = v.safeParse(v.optional(v.pipe(v.string(), v.parseJson())), filters);
  if (!parsed.success || Object.keys(query).some((name) => /^filters[[.]/.test(name))) {
    throw fieldRefusal('filters', 'wrongType', 'JSON');
  }
  return filters === undefined ? query : { ...query, filters: parsed.output };
}
