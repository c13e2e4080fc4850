import {
  ACCOUNT_RULES,
  accountEndpoints,
  importEndpoints,
  ownAccountEndpoints as endpoints,
  sessionEndpoints,
} from '@tajir/contracts';
import { generate } from 'otplib';
import { describe, expect, it, onTestFinished } from 'vitest';
import { digestOfPassword } from '../../src/modules/identity';
import { signUp, verifiedApplicant } from '../support/applicants';
import { newestCode, newestToken } from '../support/inbox';
import { outcomeOf } from '../support/outcome';
import { credentialsOf, signInOutcome } from '../support/sign-in';
import { useTestServer } from '../support/test-server';

const server = useTestServer();
const withPassword = { body: { password: credentialsOf('any').password } };

/** The authenticator's code for the next 30-second step, to which the clock moves. */
function nextCode(secret) {
  server.advanceClock({ seconds: 30 });
  return generate({ secret, epoch: Math.floor(server.services.now().getTime() / 1000) });
}

async function turnOn(client) {
  const { secret, uri } = await client.ok(endpoints.beginTwoStep, withPassword);
  const body = { code: await nextCode(secret) };
  return { secret, uri, ...(await client.ok(endpoints.confirmTwoStep, { body })) };
}

async function resetByLink(username, password) {
  server.advanceClock({ minutes: 1 });
  await server.nobody.ok(accountEndpoints.sendResetLink, { body: { username } });
  const resetToken = await newestToken(server, username);
  await server.nobody.ok(accountEndpoints.resetPassword, {
    body: { username, resetToken, newPassword: digestOfPassword(password) },
  });
}

async function userWithTwoStep() {
  const user = await verifiedApplicant(server);
  const signIn = (twoStepCode?, fields = {}) =>
    signInOutcome(server, user.email, { twoStepCode, ...fields });
  return { ...user, ...(await turnOn(user)), signIn };
}

describe('two-step sign-in', () => {
  it('counts only once a code has confirmed it', async () => {
    const user = await signUp(server);
    const { uri } = await user.ok(endpoints.beginTwoStep, withPassword);
    const wrong = user.call(endpoints.confirmTwoStep, {
      body: { code: await nextCode('A'.repeat(32)) },
    });

    expect(uri).toMatch(/^otpauth:\/\/totp\/Two%20Rivers%20Bank:applicant/);
    expect(await outcomeOf(wrong)).toBe('WRONG_AUTHENTICATOR_CODE');
    expect(await signInOutcome(server, user.email)).toBe('OK');
  });

  it('asks for a code after the right password, and takes each code once', async () => {
    const { signIn, secret } = await userWithTwoStep();
    const code = await nextCode(secret);

    expect(await signIn(code, { password: 'Wrong#2026pass' })).toBe('INVALID_CREDENTIALS');
    expect(await signIn()).toBe('TWO_STEP_REQUIRED');
    expect((await Promise.all([signIn(code), signIn(code)])).toSorted()).toEqual([
      'OK',
      'WRONG_TWO_STEP_CODE',
    ]);
  });

  it('falls back on recovery codes once its secret cannot be decrypted', async () => {
    const { signIn, secret, recoveryCodes, email } = await userWithTwoStep();
    const sealedElsewhere = { two_step_secret: Buffer.alloc(60) };
    await server.db.updateTable('users').set(sealedElsewhere).where('email', '=', email).execute();

    expect(await signIn(await nextCode(secret))).toBe('WRONG_TWO_STEP_CODE');
    expect(await signIn(recoveryCodes[0])).toBe('OK');
  });

  it('locks after three wrong codes, though the right password comes in between', async () => {
    const { signIn, secret } = await userWithTwoStep();
    for (let guess = 0; guess < 3; guess++) {
      await signIn();
      await signIn('AAAA-AAAA-AAAA-AAAA');
    }

    expect(await signIn(await nextCode(secret))).toBe('ACCOUNT_LOCKED');
  });

  it('takes each recovery code once, and none that was replaced', async () => {
    const user = await userWithTwoStep();
    const [first, second] = user.recoveryCodes;

    expect(new Set(user.recoveryCodes).size).toBe(10);
    expect(await user.signIn(first.toLowerCase().replaceAll('-', ' '))).toBe('OK');
    expect(await user.signIn(first)).toBe('WRONG_TWO_STEP_CODE');

    const { recoveryCodes } = await user.ok(endpoints.renewRecoveryCodes, withPassword);
    expect(await user.signIn(second)).toBe('WRONG_TWO_STEP_CODE');
    expect(await user.signIn(recoveryCodes[0])).toBe('OK');
  });

  it('outlives a password reset, and resets give no endless guesses at it', async () => {
    const { email, signIn } = await userWithTwoStep();
    for (let count = 1; count <= ACCOUNT_RULES.emailAttempts; count++) {
      await resetByLink(email, `Another#${count}pass`);
    }

    expect(await signIn(undefined, { password: 'Another#5pass' })).toBe('TWO_STEP_REQUIRED');
    await expect(resetByLink(email, 'Another#6pass')).rejects.toThrow('TOO_MANY_MESSAGES');
  });

  it("and the phone of one who signed up under another's email go when its owner resets", async () => {
    const stranger = await signUp(server);
    const { email, phone: phoneNbr } = stranger;
    await server.nobody.ok(accountEndpoints.resendCode, { body: { phoneNbr } });
    const otp = await newestCode(server, phoneNbr);
    await server.nobody.ok(accountEndpoints.verifyCode, { body: { phoneNbr, otp } });
    await turnOn(stranger);

    await resetByLink(email, 'Another#2026pass');
    const { session } = await server.signIn(email, credentialsOf(email, 'Another#2026pass'));
    expect(session).toMatchObject({ phone: null, isPhoneVerified: false, hasTwoStep: false });
  });

  it('is turned off by the password alone, and cannot be overwritten while on', async () => {
    const user = await userWithTwoStep();
    const wrong = { body: { password: digestOfPassword('Wrong#2026pass') } };

    expect(await outcomeOf(user.call(endpoints.beginTwoStep, withPassword))).toBe('TWO_STEP_IS_ON');
    expect(await outcomeOf(user.call(endpoints.turnOffTwoStep, wrong))).toBe('VALIDATION_FAILED');
    const elsewhere = await server.signIn(user.email, { twoStepCode: user.recoveryCodes[0] });
    await user.ok(endpoints.turnOffTwoStep, withPassword);
    expect(await user.signIn()).toBe('OK');
    expect(await outcomeOf(elsewhere.call(sessionEndpoints.getSession))).toBe('SESSION_ENDED');
  });

  it('is required of staff in production, and not of merchants', async () => {
    server.services.config.mode = 'serve';
    onTestFinished(() => void (server.services.config.mode = 'demo'));
    const admin = await server.signIn('checker@bank.example');
    const work = () => outcomeOf(admin.call(importEndpoints.listImports));

    expect(await work()).toBe('TWO_STEP_SETUP_REQUIRED');
    await turnOn(admin);
    expect(await work()).toBe('OK');
    await admin.ok(endpoints.turnOffTwoStep, withPassword);
    expect(await work()).toBe('TWO_STEP_SETUP_REQUIRED');
    expect((await server.signIn('owner@fuel.example')).session.currentStage).toBe('active');
  });
});

it('lists the devices that are signed in, and signs one out', async () => {
  const { email } = await signUp(server, { device: 'Gone idle' });
  server.advanceClock({ minutes: 61 });
  const laptop = await server.signIn(email, { device: 'Laptop' });
  const tablet = await server.signIn(email, { device: 'Tablet' });

  const { data } = await laptop.ok(endpoints.listDevices);
  expect(data).toMatchObject([
    { device: 'Tablet', isCurrent: false },
    { device: 'Laptop', isCurrent: true },
  ]);

  await laptop.ok(endpoints.signOutDevice, { params: { id: data[0].id } });
  expect(await outcomeOf(tablet.call(sessionEndpoints.getSession))).toBe('SESSION_ENDED');
  expect((await laptop.ok(endpoints.listDevices)).data).toHaveLength(1);
});
