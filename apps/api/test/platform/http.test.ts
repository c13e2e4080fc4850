import { API_BASES, endpointTable, merchantEndpoints, systemEndpoints } from '@tajir/contracts';
import { describe, expect, it } from 'vitest';
import { readAnswer } from '../support/api-client';
import { credentialsOf } from '../support/sign-in';
import { useTestServer } from '../support/test-server';

const server = useTestServer({ CORS_ORIGINS: 'https://portal.bank.example' });

const request = async (path, init?) => readAnswer(await fetch(server.url + path, init));
const post = (path, body, type = 'application/json') =>
  request(path, { method: 'POST', headers: { 'content-type': type }, body });

describe('a refusal has the one error shape', () => {
  const signInWith = (fields) => JSON.stringify({ ...credentialsOf('a@b.example'), ...fields });

  it.each([
    ['an unknown path', () => request('/api/nothing'), 404, 'NOT_FOUND'],
    ['a broken path', () => request('/api/imports/%E0%A4%A'), 400, 'MALFORMED_REQUEST'],
    ['a path out of the app', () => request('/..%2f..%2fpackage.json'), 404, 'NOT_FOUND'],
    ['no token', () => request('/api/auth/session'), 401, 'UNAUTHENTICATED'],
    ['broken JSON', () => post('/api/auth', '{"username":'), 400, 'MALFORMED_REQUEST'],
    ['a list for a body', () => post('/api/auth', '[]'), 400, 'MALFORMED_REQUEST'],
    ['a number for a body', () => post('/api/auth', '7'), 400, 'VALIDATION_FAILED'],
    ['no body', () => post('/api/auth', ''), 400, 'VALIDATION_FAILED'],
    [
      'a value nested without end',
      () => post('/api/auth', `{"device":${'['.repeat(5000)}${']'.repeat(5000)}}`),
      400,
      'MALFORMED_REQUEST',
    ],
    ['a NUL', () => post('/api/auth', signInWith({ device: 'a\0' })), 400, 'MALFORMED_REQUEST'],
    [
      'half an emoji',
      () => post('/api/auth', signInWith({ device: '\ud83d' })),
      400,
      'MALFORMED_REQUEST',
    ],
    ['plain text', () => post('/api/auth', 'hello', 'text/plain'), 415, 'UNSUPPORTED_MEDIA_TYPE'],
    ['a made-up cursor', () => request('/api/fi?cursor=abc'), 400, 'INVALID_CURSOR'],
    ['filters that are not JSON', () => request('/api/fi?filters[a]=1'), 400, 'VALIDATION_FAILED'],
  ])('for %s', async (_, send, expectedStatus, code) => {
    const { status, headers, body } = await send();

    expect(status).toBe(expectedStatus);
    expect(body).toMatchObject({ code, requestId: headers.get('x-request-id') });
    expect(body.message).toMatch(/^[A-Z][^{}]+$/);
    expect(headers.get('x-content-type-options')).toBe('nosniff');
  });

  it('that names the limit for a body over 1 MB', async () => {
    const { status, body } = await post('/api/auth', signInWith({ device: 'x'.repeat(1_100_000) }));

    expect([status, body.message]).toEqual([413, 'The request is larger than the limit of 1 MB.']);
  });

  it('that names each field at fault', async () => {
    const { body } = await post('/api/auth', '{"username":"nobody","application":"shop"}');

    expect(body.fields).toEqual({
      username: 'Email is invalid',
      password: 'This field is required',
      application: 'Must be one of: merchant, back-office',
    });
  });
});

describe('headers', () => {
  it('forbid inline code, other hosts, framing and caching of answers', async () => {
    const { headers } = await request('/api/health');
    const policy = headers.get('content-security-policy');

    expect(policy).toContain("default-src 'self'");
    expect(policy).toContain("frame-ancestors 'none'");
    expect(policy).not.toMatch(/unsafe-|\*|https?:/);
    expect(headers.get('x-content-type-options')).toBe('nosniff');
    expect(headers.get('cache-control')).toBe('no-store');
    expect(headers.get('referrer-policy')).toBe('no-referrer');
    expect(headers.get('strict-transport-security')).toBe('max-age=31536000; includeSubDomains');
  });

  it('admit only the listed origins', async () => {
    const allowedFor = async (origin) =>
      (await request('/api/fi', { headers: { origin } })).headers.get(
        'access-control-allow-origin',
      );

    expect(await allowedFor('https://portal.bank.example')).toBe('https://portal.bank.example');
    expect(await allowedFor('https://elsewhere.example')).toBeNull();
  });

  it("accept the dashboard's media type", async () => {
    const owner = await server.signIn('owner@market.example');
    const type = 'application/vnd.tajir.user+json; version=2.0';

    const { data } = await owner.ok(merchantEndpoints.listMerchants, {
      body: { env: 'demo' },
      headers: { accept: type, 'content-type': type },
    });
    expect(data).toHaveLength(1);
  });
});

it('logs each request under its ID, and no secret', async () => {
  const credentials = credentialsOf('owner@fuel.example');
  const { headers, body: tokens } = await post(
    '/api/auth?note=private',
    JSON.stringify(credentials),
  );
  await request('/api/auth/session', {
    headers: { authorization: `Bearer ${tokens.access_token}` },
  });

  expect(server.logLines.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({
      requestId: headers.get('x-request-id'),
      method: 'POST',
      route: '/api/auth',
      status: 200,
    }),
  );
  for (const secret of [
    credentials.password,
    tokens.access_token,
    tokens.refresh_token,
    'private',
  ]) {
    expect(server.logLines.join('')).not.toContain(secret);
  }
});

it('describes every endpoint in OpenAPI', async () => {
  const { paths } = await server.nobody.ok(systemEndpoints.getOpenApi);

  for (const [name, { base, path, method }] of Object.entries(endpointTable)) {
    expect(paths[API_BASES[base] + path][method.toLowerCase()].operationId).toBe(name);
  }
  const { schema } = paths['/api/auth'].post.requestBody.content['application/json'];
  expect(schema.required).toEqual(['username', 'password', 'application']);
});

it("gives each origin its own app's settings", async () => {
  const emailsAt = async (url) => {
    const { body } = await readAnswer(await fetch(`${url}/config.json`));
    return body.demo.accounts.map(({ email }) => email);
  };

  expect(await emailsAt(server.urls.merchant)).toContain('owner@books.example');
  expect(await emailsAt(server.urls.merchant)).not.toContain('admin@bank.example');
  expect(await emailsAt(server.urls['back-office'])).toContain('admin@bank.example');
});
