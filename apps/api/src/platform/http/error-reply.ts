import { ERROR_STATUSES, LIMITS, MEGABYTE, type ApiErrorBody } from '@tajir/contracts';
import { maskCardNumbersIn } from '@tajir/domain';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { isDatabaseUnavailable, isStatementTimeout } from '../database/database-errors';
import { Refusal } from '../refusal';
import { preferredLanguage, translatorFor, type Translate } from '../translate';

const MAX_FIELDS = 20;
const MAX_PATH_LENGTH = 80;

function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (isStatementTimeout(error)) return new Refusal('REQUEST_TIMED_OUT');
  if (isDatabaseUnavailable(error)) return new Refusal('SERVICE_UNAVAILABLE');

  // Fastify and its plugins give their own refusals a status.
  const status = error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : 500;
  if (status === 403 || status === 404) return new Refusal('NOT_FOUND');
  if (status === 415) return new Refusal('UNSUPPORTED_MEDIA_TYPE');
  if (status === 413) {
    const megabytes = LIMITS.jsonBodyBytes / MEGABYTE;
    return new Refusal('BODY_TOO_LARGE', { values: { megabytes } });
  }
  return new Refusal(status < 500 ? 'MALFORMED_REQUEST' : 'INTERNAL_ERROR');
}

function describe({ code, details }: Refusal, t: Translate) {
  const fields = (details.issues ?? []).slice(0, MAX_FIELDS).map(({ path, fault, expected }) => {
    // The path of an unknown field is the sender's own text.
    const name = maskCardNumbersIn(path).slice(0, MAX_PATH_LENGTH) || 'body';
    return [name, t(`validation.${fault}`, { expected })] as const;
  });
  const faults = fields.map(([name, text]) => `${name}: ${text}.`).join(' ');

  return {
    code,
    message: t(`errors.${code}`, { replace: { ...details.values, faults } }),
    fields: fields.length > 0 ? Object.fromEntries(fields) : undefined,
  };
}

/** A file's stream fails when there is nobody to send it to, and that is no fault of ours. */
const hasClientLeft = (error: unknown, { socket }: FastifyRequest) =>
  socket.destroyed &&
  error instanceof Error &&
  'code' in error &&
  error.code === 'ERR_STREAM_PREMATURE_CLOSE';

/** Answers every failure in the one error shape. */
export function replyWithError(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const refusal = asRefusal(error);
  const status = ERROR_STATUSES[refusal.code];
  request.log = request.log.child({ refusal: refusal.code });
  if (status >= 500 && !hasClientLeft(error, request)) {
    request.log.error({ err: error }, 'request failed');
  }
  const { retryAfterSeconds } = refusal.details;
  if (retryAfterSeconds) reply.header('retry-after', retryAfterSeconds);
  if (status === 401) reply.header('www-authenticate', 'Bearer');

  const t = translatorFor(preferredLanguage(request.headers['accept-language']));
  const body: ApiErrorBody = { ...describe(refusal, t), requestId: request.id };
  // An address that the router cannot read fails before any hook has set these.
  reply.header('x-content-type-options', 'nosniff').header('cache-control', 'no-store');
  reply.header('x-request-id', request.id).removeHeader('content-disposition');
  void reply.status(status).type('application/json; charset=utf-8').send(body);
}
