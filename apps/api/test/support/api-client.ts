import { API_BASES, fillPath } from '@tajir/contracts';

function queryString(query = {}) {
  const pairs = Object.entries(query)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => [name, typeof value === 'object' ? JSON.stringify(value) : `${value}`]);
  return pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : '';
}

function formWith(file, fields = {}) {
  const form = new FormData();
  form.append('file', new Blob([file.content]), file.name);
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  return form;
}

/** `{status, headers, body}`. The body is parsed if it is JSON, and otherwise a Buffer. */
export async function readAnswer(response: Response) {
  const bytes = Buffer.from(await response.arrayBuffer());
  const isJson = response.headers.get('content-type')?.includes('json');
  const body = isJson ? JSON.parse(bytes.toString()) : bytes;
  return { status: response.status, headers: response.headers, body };
}

let lastVisitor = 0;

/** Test servers trust one proxy. Each call names a visitor of its own, so no rate limit is met. */
function nextVisitor() {
  lastVisitor += 1;
  return { 'x-forwarded-for': `127.1.${(lastVisitor >> 8) & 255}.${lastVisitor & 255}` };
}

/** Calls the API over HTTP, as nobody or with an access token. */
export function apiClient(url: string, accessToken?: string) {
  /** `file` is `{name, content}`, and makes the request a form with `body` as its fields. */
  async function call(endpoint, input = {}) {
    const { params, query, body, file, headers, idempotencyKey, signal } = input;
    const address =
      url + API_BASES[endpoint.base] + fillPath(endpoint, params) + queryString(query);
    const response = await fetch(address, {
      method: endpoint.method,
      redirect: 'manual',
      signal,
      headers: {
        ...nextVisitor(),
        ...(accessToken && { authorization: `Bearer ${accessToken}` }),
        ...(body && !file && { 'content-type': 'application/json' }),
        ...(idempotencyKey && { 'idempotency-key': idempotencyKey }),
        ...headers,
      },
      body: file ? formWith(file, body) : body && JSON.stringify(body),
    });
    return readAnswer(response);
  }

  /** The body of a call that must succeed. */
  async function ok(endpoint, input?) {
    const { status, body } = await call(endpoint, input);
    if (status >= 300) throw new Error(`${endpoint.path}: ${status} ${JSON.stringify(body)}`);
    return body;
  }

  return { call, ok };
}
