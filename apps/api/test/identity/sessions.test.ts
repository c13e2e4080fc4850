import { sessionEndpoints } from '@tajir/contracts';
import { describe, expect, it, onTestFinished } from 'vitest';
import { purgeSessionsJob } from '../../src/modules/identity/sessions/purge-sessions-job';
import { apiClient } from '../support/api-client';
import { credentialsOf } from '../support/sign-in';
import { useTestServer } from '../support/test-server';

const server = useTestServer();

const refresh = (refreshToken) =>
  server.nobody.call(sessionEndpoints.refreshTokens, { body: { refreshToken, clientKey: 'any' } });

/** `OK`, or the code of the refusal that a call with this access token meets. */
async function outcomeWith(accessToken) {
  const { status, body } = await apiClient(server.url, accessToken).call(
    sessionEndpoints.getSession,
  );
  return status === 200 ? 'OK' : body.code;
}

const tokensOf = async (email) => (await server.signIn(email)).session;

describe('tokens', () => {
  it('expire after ten minutes, and are renewed by the refresh token', async () => {
    const tokens = await tokensOf('owner@market.example');
    server.advanceClock({ minutes: 9 });
    expect(await outcomeWith(tokens.access_token)).toBe('OK');

    server.advanceClock({ minutes: 1 });
    expect(await outcomeWith(tokens.access_token)).toBe('TOKEN_EXPIRED');

    const { body: renewed } = await refresh(tokens.refresh_token);
    expect(renewed.refresh_token).not.toBe(tokens.refresh_token);
    expect(await outcomeWith(renewed.access_token)).toBe('OK');
  });

  it('keep three tabs signed in that refresh at once, until one logs out', async () => {
    const { refresh_token } = await tokensOf('owner@market.example');
    server.advanceClock({ minutes: 11 });

    const tabs = await Promise.all([1, 2, 3].map(async () => (await refresh(refresh_token)).body));
    const outcomes = () => Promise.all(tabs.map((tab) => outcomeWith(tab.access_token)));
    expect(await outcomes()).toEqual(['OK', 'OK', 'OK']);
    expect(new Set(tabs.map((tab) => tab.refresh_token)).size).toBe(1);

    await apiClient(server.url, tabs[0].access_token).ok(sessionEndpoints.logOut);
    expect(await outcomes()).toEqual(['SESSION_ENDED', 'SESSION_ENDED', 'SESSION_ENDED']);
    expect((await refresh(tabs[1].refresh_token)).status).toBe(401);
  });

  it('end that sign-in, and no other, when a spent one returns after the grace', async () => {
    const elsewhere = await tokensOf('owner@market.example');
    const stolen = await tokensOf('owner@market.example');
    const { body: renewed } = await refresh(stolen.refresh_token);
    server.advanceClock({ seconds: 31 });

    expect((await refresh(stolen.refresh_token)).status).toBe(401);
    expect((await refresh(renewed.refresh_token)).status).toBe(401);
    expect(await outcomeWith(renewed.access_token)).toBe('SESSION_ENDED');
    expect(await outcomeWith(elsewhere.access_token)).toBe('OK');
  });

  it('are refused when altered or made up', async () => {
    const owner = await tokensOf('owner@market.example');
    const admin = await tokensOf('admin@bank.example');
    const [header, , signature] = owner.access_token.split('.');
    const spliced = [header, admin.access_token.split('.')[1], signature].join('.');

    expect(await outcomeWith(spliced)).toBe('UNAUTHENTICATED');
    expect(await outcomeWith(owner.refresh_token)).toBe('UNAUTHENTICATED');
    expect((await refresh('made-up')).status).toBe(401);
  });
});

describe('idle sign-out', () => {
  it.each([
    ['admin@bank.example', 15],
    ['owner@market.example', 60],
  ])(
    'ends the session of %s after %i minutes, which refreshing does not prolong',
    async (email, limit) => {
      const tokens = await tokensOf(email);
      expect(tokens.idleTimeoutSeconds).toBe(limit * 60);

      server.advanceClock({ minutes: limit - 1 });
      const { body: renewed } = await refresh(tokens.refresh_token);
      server.advanceClock({ minutes: 2 });

      expect(await outcomeWith(renewed.access_token)).toBe('SESSION_IDLE');
      expect((await refresh(renewed.refresh_token)).body.code).toBe('SESSION_IDLE');
    },
  );

  it('spares a session that makes calls', async () => {
    let tokens = await tokensOf('admin@bank.example');

    for (let round = 0; round < 3; round++) {
      server.advanceClock({ minutes: 14 });
      tokens = (await refresh(tokens.refresh_token)).body;
      expect(await outcomeWith(tokens.access_token)).toBe('OK');
    }
  });
});

describe('a change to the account', () => {
  it.each([
    ['users', 'blocked_at', 'ACCOUNT_BLOCKED'],
    ['users', 'removed_at', 'ACCOUNT_REMOVED'],
    ['merchants', 'blocked_at', 'ACCOUNT_BLOCKED'],
  ] as const)('to %s.%s takes effect on the next call', async (table, column, code) => {
    const tokens = await tokensOf('owner@fuel.example');
    const setTo = (value) =>
      server.db
        .updateTable(table)
        .set({ [column]: value })
        .execute();
    await setTo(new Date());
    onTestFinished(async () => void (await setTo(null)));

    const signIn = await server.nobody.call(sessionEndpoints.signIn, {
      body: credentialsOf('owner@fuel.example'),
    });
    expect(await outcomeWith(tokens.access_token)).toBe(code);
    expect((await refresh(tokens.refresh_token)).body.code).toBe(code);
    expect([signIn.status, signIn.body.code]).toEqual([403, code]);
  });

  it('to the role takes effect on the next call', async () => {
    const checker = await server.signIn('checker@bank.example');
    await server.db
      .updateTable('users')
      .set({ role: 'representative' })
      .where('email', '=', 'checker@bank.example')
      .execute();

    const session = await checker.ok(sessionEndpoints.getSession);
    expect(checker.session.grants).toContain('imports:manage');
    expect(session.grants).not.toContain('imports:manage');
  });
});

it('purges sessions once they have expired, and no sooner', async () => {
  server.advanceClock({ minutes: 8 * 24 * 60 });
  const fresh = await tokensOf('owner@books.example');

  await purgeSessionsJob.run(server.services, {}, { isLast: true });

  expect(await server.db.selectFrom('sessions').select('id').execute()).toHaveLength(1);
  expect(await outcomeWith(fresh.access_token)).toBe('OK');
});
