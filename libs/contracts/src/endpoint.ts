import type * as v from 'valibot';
import type { Permission } from './permissions';

/** The two API bases, as the server mounts them. A deployed app reads its own from `config.json`. */
export const API_BASES = { general: '/api', invoicing: '/api/invoicing' } as const;
export type ApiBase = keyof typeof API_BASES;

/** What dashboard calls put in `Accept`. The server answers it with plain JSON. */
export const DASHBOARD_MEDIA_TYPE = 'application/vnd.tajir.user+json; version=2.0';

export const IDEMPOTENCY_HEADER = 'Idempotency-Key';

/** One call of the API. Routes, client calls, OpenAPI and the access test all derive from it. */
export interface Endpoint {
  summary: string;
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  base: ApiBase;
  /** Below the base, with parameters in braces: `/imports/{id}`. */
  path: string;
  permission: Permission | 'public';
  /** One of `RATE_LIMITS`. Without one, a public endpoint has `reading`, and a file's `files`. */
  rateLimit?: number | 'none';
  params?: v.GenericSchema;
  query?: v.GenericSchema;
  /** The JSON body or, for an upload, the form's fields. */
  body?: v.GenericSchema;
  response: v.GenericSchema | 'file' | 'empty' | 'text' | 'redirect';
  /** The status of a success, where it is not 200 (or 204 for an empty response). */
  status?: 201 | 202 | 303;
  /** An answer whose own `status` is PENDING comes as 202. */
  mayStayPending?: true;
  /** It takes an `Idempotency-Key`: a repeat gets the first success, and does nothing more. */
  idempotency?: 'optional' | 'required';
  /** Another server calls it. The body is kept as it came, since it may be signed. */
  isCallback?: true;
  /** The request is a multipart form with one part named `file`. */
  isUpload?: true;
  /** It may write thousands of records, so a client waits for as long as that takes. */
  isSlow?: true;
  /** A page makes it by itself, so it does not keep an idle session alive. */
  isBackgroundCall?: true;
  isDashboardCall?: true;
  isDemoOnly?: true;
}

export function defineEndpoint<const E extends Endpoint>(endpoint: E): E {
  return endpoint;
}

export const REQUEST_PARTS = ['params', 'query', 'body'] as const;
type RequestPart = (typeof REQUEST_PARTS)[number];

/** What a caller sends. */
export type EndpointInput<E extends Endpoint> = {
  [Part in RequestPart & keyof E]: E[Part] extends v.GenericSchema ? v.InferInput<E[Part]> : never;
} & (E extends { idempotency: string } ? { idempotencyKey: string } : unknown);

/** What a handler receives, once the schemas have checked and tidied it. */
export type EndpointRequest<E extends Endpoint> = {
  [Part in RequestPart & keyof E]: E[Part] extends v.GenericSchema ? v.InferOutput<E[Part]> : never;
};

/** The JSON that an endpoint answers with. */
export type EndpointResponse<E extends Endpoint> = E['response'] extends v.GenericSchema
  ? v.InferOutput<E['response']>
  : undefined;

export function successStatusOf(endpoint: Endpoint): number {
  return endpoint.status ?? (endpoint.response === 'empty' ? 204 : 200);
}

export function fillPath(endpoint: Endpoint, params: Record<string, string> = {}): string {
  return endpoint.path.replace(/\{(\w+)\}/g, (_, name: string) =>
    encodeURIComponent(params[name] ?? ''),
  );
}
