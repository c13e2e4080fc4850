import type { ErrorCode } from '@tajir/contracts';
import { t } from 'i18next';
import { isHTTPError, isTimeoutError } from 'ky';
import * as v from 'valibot';

/** Failures that the server had no word in. */
type TransportCode = 'ABORTED' | 'NETWORK_ERROR' | 'TIMEOUT' | 'UNEXPECTED_RESPONSE';

interface ApiErrorDetails {
  code: ErrorCode | TransportCode;
  message: string;
  fields?: Record<string, string>;
  status?: number;
  requestId?: string;
  retryAfterSeconds?: number;
}

/** The one way that a call fails. Its message is in the user's language, and safe to show. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly code: ApiErrorDetails['code'];
  /** What is wrong with each field, by its dotted path. */
  readonly fields: Record<string, string>;
  /** Absent where no answer came. */
  readonly status?: number;
  readonly requestId?: string;
  /** How long the server asked to be left alone. */
  readonly retryAfterSeconds?: number;

  constructor({
    code,
    message,
    fields = {},
    status,
    requestId,
    retryAfterSeconds,
  }: ApiErrorDetails) {
    super(message);
    this.code = code;
    this.fields = fields;
    this.status = status;
    this.requestId = requestId;
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

/** Takes any code, so that a tab opened before a release still shows a newer server's message. */
const Refusal = v.object({
  code: v.custom<ErrorCode>((code) => typeof code === 'string'),
  message: v.pipe(v.string(), v.nonEmpty()),
  fields: v.optional(v.record(v.string(), v.string())),
  requestId: v.optional(v.string()),
});

const unexpectedResponse = (status?: number) =>
  new ApiError({ code: 'UNEXPECTED_RESPONSE', message: t('common.unexpectedError'), status });

async function readRefusal(response: Response): Promise<ApiError> {
  const { status } = response;
  const refusal = v.safeParse(Refusal, await response.json().catch(() => undefined));
  if (!refusal.success) return unexpectedResponse(status);

  const retryAfterSeconds = Number(response.headers.get('Retry-After')) || undefined;
  return new ApiError({ ...refusal.output, status, retryAfterSeconds });
}

export async function toApiError(error: unknown, timeoutMs: number): Promise<ApiError> {
  if (error instanceof ApiError) return error;
  if (isHTTPError(error)) return readRefusal(error.response);
  if (error instanceof SyntaxError) return unexpectedResponse();
  if (isTimeoutError(error)) {
    return new ApiError({ code: 'TIMEOUT', message: t('common.timeout', { ms: timeoutMs }) });
  }
  const message = navigator.onLine ? t('common.networkError') : t('common.offline');
  return new ApiError({ code: 'NETWORK_ERROR', message });
}

export const abortedError = () => new ApiError({ code: 'ABORTED', message: t('common.aborted') });
