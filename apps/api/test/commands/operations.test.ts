import { demoEndpoints, sessionEndpoints, systemEndpoints } from '@tajir/contracts';
import { describe, expect, inject, it } from 'vitest';
import { apiClient, readAnswer } from '../support/api-client';
import { databaseForTest, runTajir, startTajir } from '../support/run-tajir';
import { credentialsOf, signInAt } from '../support/sign-in';
import { POSTGRES_URL } from '../support/test-databases';

const APP_SECRET = 'a-secret-that-is-long-enough-for-the-tests';
const FIRST_ADMIN = ['create-admin', '--email', 'First@Bank.example', '--fi', 'TBI'];

describe('tajir serve', () => {
  it('names every setting that is missing or wrong, and repeats no secret', async () => {
    const { status, stderr } = await runTajir(['serve'], {
      APP_SECRET: 'too-short',
      MERCHANT_PORT: 'eighty',
    });

    expect(status).toBe(1);
    expect(stderr).toContain('DATABASE_URL is missing');
    expect(stderr).toContain('APP_SECRET must have at least 32 characters');
    expect(stderr).toContain('MERCHANT_PORT must be a whole number');
    expect(stderr).not.toContain('too-short');
  });

  it.runIf(POSTGRES_URL)('signs the first admin in, and offers nothing of the demo', async () => {
    const settings = { ...(await databaseForTest()), APP_SECRET, FI_CODE: 'TBI' };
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
    expect(config).toMatchObject({ fiCode: 'TBI', branding: { name: 'Test Bank' }, demo: null });
    expect((await tajir.stop()).status).toBe(0);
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
