import {
  accountEndpoints,
  demoEndpoints,
  sessionEndpoints,
  systemEndpoints,
} from '@tajir/contracts';
import { once } from 'node:events';
import { createServer } from 'node:net';
import path from 'node:path';
import { describe, expect, inject, it } from 'vitest';
import { apiClient, readAnswer } from '../support/api-client';
import { signUpBody } from '../support/applicants';
import { eventually } from '../support/messages';
import { production } from '../support/production';
import { databaseForTest, runTajir, startTajir } from '../support/run-tajir';
import { credentialsOf, signInAt } from '../support/sign-in';
import { POSTGRES_URL } from '../support/test-databases';

const FIRST_ADMIN = ['create-admin', '--email', 'First@Bank.example', '--fi', 'TBI'];
const NOWHERE = path.join(import.meta.dirname, 'no-such-folder');

describe('tajir serve', () => {
  it('names every setting that is missing or wrong, and repeats no secret', async () => {
    const { status, stderr } = await runTajir(['serve'], {
      APP_SECRET: 'too-short',
      MERCHANT_PORT: 'eighty',
      SMTP_URL: 'mail.bank.example:smtp-secret',
      SMS_PROVIDER: 'kannel',
    });

    expect(status).toBe(1);
    expect(stderr.match(/\w+(?= is missing)/g)).toEqual([
      'DATABASE_URL',
      'MERCHANT_URL',
      'BACK_OFFICE_URL',
      'MAIL_FROM',
      'SMS_FROM',
      'KANNEL_URL',
      'KANNEL_USERNAME',
      'KANNEL_PASSWORD',
    ]);
    expect(stderr).toContain('SMTP_URL must be');
    expect(stderr).toContain('APP_SECRET must have at least 32 characters');
    expect(stderr).toContain('MERCHANT_PORT must be a whole number');
    expect(stderr).not.toMatch(/too-short|smtp-secret/);
  });

  it.runIf(POSTGRES_URL)(
    'signs the first admin in, offers nothing of the demo, and keeps to its secret and institution',
    async () => {
      const settings = {
        ...(await databaseForTest()),
        ...(await production()).settings,
        FI_CODE: 'TBI',
      };
      const created = await runTajir([...FIRST_ADMIN, '--fi-name', 'Test Bank'], settings);
      const password = /once: (\S+)/.exec(created.stdout)[1];
      const tajir = startTajir(['serve'], settings);
      const url = await tajir.listening();

      const admin = await signInAt(url, '', credentialsOf('first@bank.example', password));
      const demoSignIn = await apiClient(url).call(sessionEndpoints.signIn, {
        body: credentialsOf('admin@bank.example'),
      });
      const { body: config } = await readAnswer(await fetch(`${url}/config.json`));

      expect(admin.session).toMatchObject({ userType: 'admin', institution: { env: 'tbi' } });
      expect(await admin.ok(systemEndpoints.getReadiness)).toEqual({ status: 'ok' });
      expect(demoSignIn.status).toBe(401);
      expect((await admin.call(demoEndpoints.getSampleFeed)).status).toBe(404);
      expect((await admin.call(demoEndpoints.listInbox)).status).toBe(404);
      expect(config).toMatchObject({ fiCode: 'TBI', branding: { name: 'Test Bank' }, demo: null });
      expect((await tajir.stop()).status).toBe(0);

      expect(await runTajir(['serve'], { ...settings, APP_SECRET: 'x'.repeat(32) })).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('APP_SECRET is not the one'),
      });
      expect(await runTajir(['serve'], { ...settings, FI_CODE: 'TIB' })).toMatchObject({
        status: 1,
        stderr: "FI_CODE must be an institution's code: TBI\n",
      });
    },
  );

  it.runIf(POSTGRES_URL)(
    'delivers after a restart the email that an outage held back',
    async () => {
      const { smtp, settings } = await production();
      Object.assign(settings, await databaseForTest(inject('template')));
      const body = signUpBody();
      await smtp.stop();
      const first = startTajir(['serve'], settings);
      await apiClient(await first.listening()).ok(accountEndpoints.signUp, { body });
      await first.stop();

      await smtp.start();
      await startTajir(['serve'], settings).listening();

      await eventually(() => expect(smtp.mailsTo(body.email)).toHaveLength(1));
      expect(smtp.received[0].text).toContain('https://portal.bank.example/#/verify-email?token=');
    },
  );
});

describe('tajir demo', () => {
  it('refuses a gateway that is only half set', async () => {
    const { status, stderr } = await runTajir(['demo'], { MAIL_FROM: 'portal@bank.example' });

    expect(status).toBe(1);
    expect(stderr.match(/\w+(?= is missing)/g)).toEqual(['SMTP_URL']);
  });
});

describe('from an empty database', () => {
  it('migrates once, creates an admin once, and then keeps the demo out', async () => {
    const database = await databaseForTest();
    const run = (...args) => runTajir(args, database);

    expect((await run('migrate')).stdout).toContain('Applied 0001-');
    expect((await run('migrate')).stdout).toBe('The database is up to date.\n');

    expect(await run(...FIRST_ADMIN, '--fi-name', 'Test Bank')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('first@bank.example can now sign in'),
    });
    expect(await run(...FIRST_ADMIN)).toMatchObject({
      status: 1,
      stderr: 'This email address is already used.\n',
    });
    expect(await run('demo')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('data that is not the demo'),
    });
  }, 180_000);
});

it('tells a scheduler to try again while the database is out of reach', async () => {
  const gone = createServer().listen(0, '127.0.0.1');
  await once(gone, 'listening');
  const DATABASE_URL = `postgres://tajir@127.0.0.1:${gone.address().port}/tajir`;
  await once(gone.close(), 'close');

  expect(await runTajir(['migrate'], { DATABASE_URL })).toMatchObject({
    status: 75,
    stderr: expect.stringContaining('Could not connect to DATABASE_URL'),
  });
});

it.each([
  ['a socket that is gone', 75, `postgres://tajir@/tajir?host=${NOWHERE}`, /^Could not connect/],
  [
    'a missing certificate',
    1,
    `postgres://tajir@/tajir?host=${NOWHERE}&sslrootcert=${NOWHERE}/bank.pem`,
    /^Could not connect.*bank\.pem'\n$/,
  ],
  ['an unencoded password', 1, 'postgres://tajir:p/w#d@127.0.0.1/tajir', /percent-encoded\n$/],
])('explains a DATABASE_URL with %s, and exits with %i', async (_, status, DATABASE_URL, words) => {
  expect(await runTajir(['migrate'], { DATABASE_URL })).toMatchObject({
    status,
    stderr: expect.stringMatching(words),
  });
});

describe('tajir create-admin', () => {
  it('founds no institution from a mistyped code', async () => {
    const database = await databaseForTest(inject('template'));

    expect(await runTajir(FIRST_ADMIN, database)).toMatchObject({
      status: 1,
      stderr: 'There is no institution TBI. Add --fi-name to create it.\n',
    });
  });

  it('refuses a weak password', async () => {
    const { status, stderr } = await runTajir(FIRST_ADMIN, { ADMIN_PASSWORD: 'password1' });

    expect(status).toBe(1);
    expect(stderr).toContain('must have an uppercase letter');
  });
});
