import {
  importEndpoints,
  merchantEndpoints,
  sessionEndpoints,
  namedReportEndpoints,
} from '@tajir/contracts';
import { resources } from '@tajir/locales';
import i18next from 'i18next';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { call, connectCredentials, download, pendingCalls, setApiBases } from './index';

const ORIGIN = 'https://portal.example';

let requests;
let answer;
let tokens;
let endings;
let outdate;

const refusal = (status, code) => Response.json({ code, message: `Says ${code}` }, { status });
const getSession = (options) => call(sessionEndpoints.getSession, {}, options);
const isRefresh = (request) => request.url.endsWith('/refresh/token');
const never = () => new Promise(() => {});

beforeEach(async () => {
  await i18next.init({ lng: 'en', resources: { en: { translation: resources.en } } });
  requests = [];
  endings = [];
  outdate = vi.fn();
  tokens = { token: 'old', refreshToken: 'refresh-old' };
  answer = () => Response.json({});
  vi.stubGlobal('document', { baseURI: `${ORIGIN}/`, cookie: 'a=1; XSRF-TOKEN=x%3Dy' });
  vi.stubGlobal('location', { origin: ORIGIN });
  vi.stubGlobal('navigator', { onLine: true });
  vi.stubGlobal('fetch', async (request) => {
    requests.push(request);
    request.signal.throwIfAborted();
    return answer(request);
  });
  setApiBases({ general: '/api', invoicing: '/api/invoicing' });
  connectCredentials({
    read: () => tokens,
    write: (fresh) => (tokens = fresh),
    end: ({ message }) => endings.push(message),
    outdate,
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe('a request', () => {
  it('carries the media type, language, bearer token and XSRF token', async () => {
    await call(merchantEndpoints.listMerchants, { body: {} });
    expect(Object.fromEntries(requests[0].headers)).toEqual({
      accept: 'application/vnd.tajir.user+json; version=2.0',
      'accept-language': 'en',
      authorization: 'Bearer old',
      'content-type': 'application/json',
      'x-xsrf-token': 'x=y',
    });
  });

  it('keeps the XSRF token from an API on another origin', async () => {
    setApiBases({ general: 'https://api.example/v1', invoicing: '' });
    await getSession();
    expect(requests[0].url).toBe('https://api.example/v1/auth/session');
    expect(requests[0].headers.has('x-xsrf-token')).toBe(false);
  });

  it('puts filters in the query as JSON, and leaves out what is not set', async () => {
    const filters = { status: { eq: 'READY' } };
    await call(importEndpoints.listImports, { query: { limit: 25, cursor: null, filters } });
    expect(Object.fromEntries(new URL(requests[0].url).searchParams)).toEqual({
      limit: '25',
      filters: JSON.stringify(filters),
    });
  });

  it('is counted as pending unless it is silent', async () => {
    const calls = [getSession(), getSession({ silent: true })];
    expect(pendingCalls.count()).toBe(1);
    await Promise.all(calls);
    expect(pendingCalls.count()).toBe(0);
  });
});

describe('a failure in transport', () => {
  it('names an abort', async () => {
    await expect(getSession({ signal: AbortSignal.abort() })).rejects.toThrow('Request aborted');
  });

  it('tells a dead server from a dead connection', async () => {
    answer = () => Promise.reject(new TypeError('Failed to fetch'));
    await expect(getSession()).rejects.toThrow('Network Error');
    navigator.onLine = false;
    await expect(getSession()).rejects.toThrow('Please check your internet connection');
  });

  it('times out a call, but waits for a download', async () => {
    vi.useFakeTimers();
    answer = never;
    const timedOut = expect(getSession()).rejects.toThrow('timeout of 30000ms exceeded');
    await vi.advanceTimersByTimeAsync(30_000);
    await timedOut;

    const headers = {
      'Content-Disposition': "attachment; filename=a.csv; filename*=UTF-8''%D8%B9.csv",
    };
    answer = () =>
      new Promise((resolve) => setTimeout(resolve, 600_000, new Response('', { headers })));
    const file = download(namedReportEndpoints.exportReportAsPdf, { body: {} });
    await vi.advanceTimersByTimeAsync(600_000);
    expect((await file).fileName).toBe('ع.csv');
  });
});

describe('an expired access token', () => {
  let onRefresh;

  beforeEach(() => {
    onRefresh = () => Response.json({ access_token: 'new', refresh_token: 'refresh-new' });
    answer = (request) => {
      if (isRefresh(request)) return onRefresh();
      const isExpired = request.headers.get('authorization') === 'Bearer old';
      return isExpired ? refusal(401, 'TOKEN_EXPIRED') : Response.json({ id: 'me' });
    };
  });

  it('is renewed once for all the calls that met it', async () => {
    const sessions = await Promise.all([getSession(), getSession(), getSession()]);
    expect(sessions).toEqual([{ id: 'me' }, { id: 'me' }, { id: 'me' }]);
    expect(requests.filter(isRefresh)).toHaveLength(1);
    expect(tokens).toEqual({ token: 'new', refreshToken: 'refresh-new' });
  });

  it('is not renewed when another tab already has', async () => {
    const session = getSession();
    tokens = { token: 'theirs', refreshToken: 'refresh-theirs' };
    await session;
    expect(requests.map(({ headers }) => headers.get('authorization'))).toEqual([
      'Bearer old',
      'Bearer theirs',
    ]);
  });

  it('signs nobody out when the renewal cannot reach the server', async () => {
    onRefresh = () => Promise.reject(new TypeError('Failed to fetch'));
    await expect(getSession()).rejects.toThrow('Network Error');
    expect(endings).toEqual([]);
  });

  it('ends the session when the renewal is refused', async () => {
    onRefresh = () => refusal(401, 'SESSION_IDLE');
    await expect(getSession()).rejects.toMatchObject({ code: 'SESSION_IDLE', status: 401 });
    expect(endings).toEqual(['Says SESSION_IDLE']);
  });
});

it.each([
  [403, 'ACCOUNT_BLOCKED', ['Says ACCOUNT_BLOCKED']],
  [403, 'ACCOUNT_REMOVED', ['Says ACCOUNT_REMOVED']],
  [403, 'ACCOUNT_FROZEN', ['Says ACCOUNT_FROZEN']],
  [403, 'FORBIDDEN', []],
  [503, 'SERVICE_UNAVAILABLE', []],
])('after a %i %s, the session endings are %j', async (status, code, expected) => {
  answer = () => refusal(status, code);
  await expect(getSession()).rejects.toThrow(`Says ${code}`);
  expect(endings).toEqual(expected);
});

it.each([
  [403, 'PROFILE_INCOMPLETE', 1],
  [403, 'TWO_STEP_SETUP_REQUIRED', 1],
  [403, 'FORBIDDEN', 1],
  [404, 'NOT_FOUND', 0],
])('after a %i %s, the session is looked up %i times', async (status, code, times) => {
  answer = () => refusal(status, code);
  await expect(call(merchantEndpoints.listMerchants, { body: {} })).rejects.toThrow(`Says ${code}`);
  expect(outdate).toHaveBeenCalledTimes(times);
});

it('passes on how long the server asks to wait', async () => {
  const body = { code: 'RESEND_TOO_SOON', message: 'Not yet.' };
  answer = () => Response.json(body, { status: 429, headers: { 'Retry-After': '42' } });
  await expect(getSession()).rejects.toMatchObject({ retryAfterSeconds: 42 });
});
