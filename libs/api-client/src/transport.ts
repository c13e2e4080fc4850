import {
  API_BASES,
  DASHBOARD_MEDIA_TYPE,
  fillPath,
  IDEMPOTENCY_HEADER,
  type ApiBase,
  type Endpoint,
} from '@tajir/contracts';
import { currentLanguage } from '@tajir/i18n';
import ky, { type Options } from 'ky';
import { abortedError, toApiError } from './api-error';

const TIMEOUT_MS = 30_000;
const XSRF_COOKIE = /(?:^|;\s*)XSRF-TOKEN=([^;]*)/;

let bases: Record<ApiBase, string> = API_BASES;

export function setApiBases(configured: Record<ApiBase, string>): void {
  bases = configured;
}

function addXsrfToken(request: Request) {
  const token = XSRF_COOKIE.exec(document.cookie)?.[1];
  // The cookie is this origin's secret, so an API on another origin is not told it.
  if (token && new URL(request.url).origin === location.origin) {
    request.headers.set('X-XSRF-TOKEN', decodeURIComponent(token));
  }
}

// No retries: a failure is shown at once, with a button to try again.
const client = ky.create({ retry: 0, hooks: { beforeRequest: [addXsrfToken] } });

export interface RequestParts {
  params?: Record<string, string>;
  query?: Record<string, unknown>;
  body?: unknown;
  idempotencyKey?: string;
}

function addressOf(endpoint: Endpoint, { params, query = {} }: RequestParts): URL {
  const base = bases[endpoint.base].replace(/\/+$/, '');
  const address = new URL(base + fillPath(endpoint, params), document.baseURI);
  for (const [name, value] of Object.entries(query)) {
    if (value === undefined || value === null) continue;
    address.searchParams.set(name, typeof value === 'string' ? value : JSON.stringify(value));
  }
  return address;
}

export interface Exchange<Result> extends Pick<Options, 'fetch'> {
  endpoint: Endpoint;
  parts: RequestParts;
  read: (response: Response) => Promise<Result>;
  signal?: AbortSignal;
}

export async function readJson<Result>(response: Response): Promise<Result> {
  const text = await response.text();
  return (text === '' ? undefined : JSON.parse(text)) as Result;
}

/** Sends one request and reads its answer. Whatever goes wrong comes out as an `ApiError`. */
export async function send<Result>(
  { endpoint, parts, read, signal, fetch }: Exchange<Result>,
  accessToken?: string,
): Promise<Result> {
  // A file takes as long as its size and the line demand.
  const movesFile = endpoint.isUpload === true || endpoint.response === 'file';
  try {
    const response = await client(addressOf(endpoint, parts), {
      method: endpoint.method,
      json: parts.body,
      headers: {
        Accept: endpoint.isDashboardCall ? DASHBOARD_MEDIA_TYPE : 'application/json',
        'Accept-Language': currentLanguage(),
        Authorization: accessToken && `Bearer ${accessToken}`,
        [IDEMPOTENCY_HEADER]: parts.idempotencyKey,
      },
      timeout: movesFile || endpoint.isSlow ? false : TIMEOUT_MS,
      signal,
      fetch,
    });
    return await read(response);
  } catch (error) {
    throw signal?.aborted ? abortedError() : await toApiError(error, TIMEOUT_MS);
  }
}
