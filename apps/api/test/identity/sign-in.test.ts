import { institutionEndpoints, sessionEndpoints } from '@tajir/contracts';
import { describe, expect, it } from 'vitest';
import { DEMO_PASSWORD } from '../../src/demo/demo-accounts';
import { credentialsOf } from '../support/sign-in';
import { useTestServer } from '../support/test-server';

const server = useTestServer();

const signInWith = (body, headers?) =>
  server.nobody.call(sessionEndpoints.signIn, { body, headers });

describe('signing in', () => {
  it('gives tokens, the user, their merchant and their institution', async () => {
    const { status, body } = await signInWith({
      ...credentialsOf('owner@market.example'),
      username: '  Owner@Market.example ',
      applicationType: 'web',
      device: 'Firefox on Linux',
      timestamp: 1_700_000_000_000,
      fiCode: 'DEMO',
    });

    expect(status).toBe(200);
    expect(body).toMatchObject({
      access_token: expect.any(String),
      refresh_token: expect.any(String),
      expires_in: 600,
      email: 'owner@market.example',
      userType: 'owner',
      merchantId: '100000001',
      groupId: 'G100',
      businessType: 'corporate',
      permissions: { isInvoicingEnabled: true, eligibleCurrencies: ['IQD', 'USD'] },
      institution: { code: 'DEMO', env: 'demo', timeZone: 'Asia/Baghdad', weekend: [5, 6] },
    });
    expect(JSON.stringify(body)).not.toContain('argon2');
  });

  it('answers alike to a wrong password, an unknown email and another institution', async () => {
    const answers = await Promise.all([
      signInWith(credentialsOf('owner@fuel.example', 'Wrong#2026pass')),
      signInWith(credentialsOf('nobody@fuel.example')),
      signInWith({ ...credentialsOf('owner@fuel.example'), fiCode: 'OTHER' }),
    ]);

    for (const { status, body } of answers) {
      expect(status).toBe(401);
      expect(body.message).toBe('The email or password is incorrect.');
    }
  });

  it('refuses a password that was not hashed, without repeating it', async () => {
    const { status, body } = await signInWith({
      ...credentialsOf('owner@fuel.example'),
      password: DEMO_PASSWORD,
    });

    expect(status).toBe(400);
    expect(body.fields).toEqual({ password: expect.stringContaining('SHA-256') });
    expect(JSON.stringify(body)).not.toContain(DEMO_PASSWORD);
  });

  it('stores passwords as Argon2id', async () => {
    const users = await server.db.selectFrom('users').select('password_hash').execute();

    expect(users).not.toHaveLength(0);
    for (const user of users) expect(user.password_hash).toMatch(/^\$argon2id\$/);
  });

  it.each([
    ['owner@market.example', 'back-office'],
    ['admin@bank.example', 'merchant'],
  ])('keeps %s out of the %s app', async (email, application) => {
    const { status, body } = await signInWith({ ...credentialsOf(email), application });

    expect([status, body.code]).toEqual([403, 'WRONG_APPLICATION']);
  });

  it('answers in the language asked for', async () => {
    const { body } = await signInWith(credentialsOf('nobody@fuel.example'), {
      'accept-language': 'ar-IQ,ar;q=0.9,en;q=0.8',
    });

    expect(body.message).toBe('البريد الإلكتروني أو كلمة المرور غير صحيحة.');
  });

  it('writes sign-ins, refusals and log-outs to the audit log', async () => {
    await signInWith(credentialsOf('owner@books.example', 'Wrong#2026pass'));
    const owner = await server.signIn('owner@books.example');
    await owner.ok(sessionEndpoints.logOut);

    const entries = await server.db
      .selectFrom('audit_log')
      .select(['action', 'ip_address'])
      .where('actor_email', '=', 'owner@books.example')
      .orderBy('id')
      .execute();
    expect(entries).toEqual(
      ['session.refused', 'session.started', 'session.ended'].map((action) => ({
        action,
        ip_address: expect.stringMatching(/^127\./),
      })),
    );
  });
});

describe('institutions', () => {
  it('are listed to anyone', async () => {
    const { data, nextCursor } = await server.nobody.ok(institutionEndpoints.listInstitutions);

    expect(data.map(({ code, env }) => [code, env])).toEqual([
      ['DEMO', 'demo'],
      ['OTHER', 'other'],
    ]);
    expect(nextCursor).toBeNull();
  });

  it('are chosen by a super admin, at sign-in or later', async () => {
    const superAdmin = await server.signIn('super@bank.example', { fiCode: 'OTHER' });
    expect(superAdmin.session.institution.code).toBe('OTHER');

    await superAdmin.ok(sessionEndpoints.selectInstitution, { body: { code: 'DEMO' } });
    const unknown = await superAdmin.call(sessionEndpoints.selectInstitution, {
      body: { code: 'NONE' },
    });

    expect(unknown.status).toBe(404);
    expect((await superAdmin.ok(sessionEndpoints.getSession)).institution.code).toBe('DEMO');
  });
});
