import {
  accountEndpoints as endpoints,
  ownAccountEndpoints,
  sessionEndpoints,
  userEndpoints,
} from '@tajir/contracts';
import { describe, expect, it } from 'vitest';
import { DEMO_PASSWORD } from '../../src/demo/demo-accounts';
import { digestOfPassword } from '../../src/modules/identity';
import { signUp, verifiedApplicant } from '../support/applicants';
import { messagesTo, newestCode, newestToken } from '../support/inbox';
import { outcomeOf } from '../support/outcome';
import { signInOutcome } from '../support/sign-in';
import { useTestServer } from '../support/test-server';

const server = useTestServer();
const NEW = { password: 'Another#2026pass' };
const WRONG = { password: 'Wrong#2026pass' };

const send = (endpoint, body) => server.nobody.call(endpoint, { body });
const signIn = (email, fields?) => signInOutcome(server, email, fields);
const sessionOutcome = (client) => outcomeOf(client.call(sessionEndpoints.getSession));

const reset = (username, resetToken, password = NEW.password) =>
  send(endpoints.resetPassword, { username, resetToken, newPassword: digestOfPassword(password) });

async function resetTokenByLink(email) {
  await send(endpoints.sendResetLink, { username: email });
  return newestToken(server, email);
}

async function threeWrongTries(email) {
  return [await signIn(email, WRONG), await signIn(email, WRONG), await signIn(email, WRONG)];
}

describe('a reset', () => {
  it('by link works once, signs out everywhere, and tells the owner', async () => {
    const applicant = await verifiedApplicant(server);
    const { email } = applicant;
    const token = await resetTokenByLink(email);

    expect(await outcomeOf(reset(email, token))).toBe('OK');
    expect(await outcomeOf(reset(email, token, 'Third#2026pass'))).toBe('LINK_USED');
    expect(await sessionOutcome(applicant)).toBe('SESSION_ENDED');
    expect([await signIn(email), await signIn(email, NEW)]).toEqual(['INVALID_CREDENTIALS', 'OK']);
    expect((await messagesTo(server, email))[0].subject).toBe('Your password was changed');
  });

  it('by code earns a token, which signing up or verifying never does', async () => {
    const { email, phone: phoneNbr } = await signUp(server);
    const enterNewCode = async () => {
      server.advanceClock({ minutes: 1 });
      await send(endpoints.resendCode, { phoneNbr });
      const otp = await newestCode(server, phoneNbr);
      return (await send(endpoints.verifyCode, { phoneNbr, otp, otpGenerationReason: 'reset' }))
        .body;
    };

    expect(await enterNewCode()).not.toHaveProperty('resetToken');
    const { username, resetToken } = await enterNewCode();
    await reset(username, resetToken);
    expect(await signIn(email, NEW)).toBe('OK');
  });

  it("is refused with no token, a guessed one, another's, or one for something else", async () => {
    const victim = await signUp(server);
    const ownToken = await resetTokenByLink((await signUp(server)).email);
    const tokens = [undefined, 'guessed', ownToken, await newestToken(server, victim.email)];

    expect(await Promise.all(tokens.map((token) => outcomeOf(reset(victim.email, token))))).toEqual(
      ['VALIDATION_FAILED', 'LINK_INVALID', 'LINK_INVALID', 'LINK_INVALID'],
    );
    expect(await signIn(victim.email)).toBe('OK');
  });

  it('expires after thirty minutes', async () => {
    const { email } = await signUp(server);
    const token = await resetTokenByLink(email);
    server.advanceClock({ minutes: 30 });

    expect(await outcomeOf(reset(email, token))).toBe('LINK_EXPIRED');
  });

  it('to the same password is refused, and leaves the link good', async () => {
    const { email } = await signUp(server);
    const token = await resetTokenByLink(email);

    expect((await reset(email, token, DEMO_PASSWORD)).body.fields).toEqual({
      newPassword: 'The new password must differ from the current one',
    });
    expect(await outcomeOf(reset(email, token))).toBe('OK');
  });

  it('leads staff to the back office', async () => {
    await resetTokenByLink('rm@bank.example');

    const [{ text }] = await messagesTo(server, 'rm@bank.example');
    expect(text).toContain(`${server.urls['back-office']}/#/reset-password?token=`);
  });
});

describe('a change of password', () => {
  const change = (client, { password }) =>
    client.call(ownAccountEndpoints.changePassword, {
      body: { password: digestOfPassword(password), newPassword: digestOfPassword(NEW.password) },
    });

  it('keeps this device, signs out the others, and voids an open reset link', async () => {
    const here = await signUp(server);
    const elsewhere = await server.signIn(here.email);
    const token = await resetTokenByLink(here.email);

    await change(here, { password: DEMO_PASSWORD });

    expect([await sessionOutcome(here), await sessionOutcome(elsewhere)]).toEqual([
      'OK',
      'SESSION_ENDED',
    ]);
    expect(await outcomeOf(reset(here.email, token, 'Third#2026pass'))).toBe('LINK_USED');
    expect(await signIn(here.email, NEW)).toBe('OK');
  });

  it('needs the current one, and is no way to guess it', async () => {
    const applicant = await signUp(server);

    expect((await change(applicant, WRONG)).body.fields).toEqual({
      password: 'The password is incorrect',
    });
    await change(applicant, WRONG);
    await change(applicant, WRONG);
    expect(await outcomeOf(change(applicant, { password: DEMO_PASSWORD }))).toBe('ACCOUNT_LOCKED');
  });
});

describe('three wrong passwords', () => {
  const LOCKING = ['INVALID_CREDENTIALS', 'INVALID_CREDENTIALS', 'ACCOUNT_LOCKED'];

  it('lock the account for thirty minutes, and then it has three again', async () => {
    const { email } = await signUp(server);

    expect(await threeWrongTries(email)).toEqual(LOCKING);
    server.advanceClock({ minutes: 29 });
    expect(await signIn(email)).toBe('ACCOUNT_LOCKED');
    server.advanceClock({ minutes: 1 });
    expect(await threeWrongTries(email)).toEqual(LOCKING);
  });

  it('look the same for an email that has no account', async () => {
    expect(await threeWrongTries('nobody@shop.example')).toEqual(LOCKING);
  });

  it('must come in a row', async () => {
    const { email } = await signUp(server);

    for (let round = 0; round < 2; round++) {
      await signIn(email, WRONG);
      await signIn(email, WRONG);
      expect(await signIn(email)).toBe('OK');
    }
  });

  it('are all that a burst gets, while a burst of right ones all succeed', async () => {
    const { email } = await signUp(server);
    const burst = (fields?) => Promise.all(Array.from({ length: 8 }, () => signIn(email, fields)));

    expect(new Set(await burst())).toEqual(new Set(['OK']));
    expect((await burst(WRONG)).filter((outcome) => outcome !== 'ACCOUNT_LOCKED')).toHaveLength(2);
  });

  it('are forgiven by a reset', async () => {
    const { email } = await signUp(server);
    await threeWrongTries(email);

    await reset(email, await resetTokenByLink(email));
    expect(await signIn(email, NEW)).toBe('OK');
  });

  it('are forgiven by an admin, whose unlock fills every counter, and not by oneself', async () => {
    const applicant = await signUp(server);
    const admin = await server.signIn('admin@bank.example');
    const unlock = { params: { accountId: applicant.session.id }, body: { isLocked: false } };
    await threeWrongTries(applicant.email);

    expect(await outcomeOf(applicant.call(userEndpoints.setUserLock, unlock))).toBe('FORBIDDEN');
    expect(await admin.ok(userEndpoints.getUser, { params: applicant.session })).toMatchObject({
      status: 'locked',
      emailAttempts: 4,
      loginAttempts: 0,
    });
    expect(await admin.ok(userEndpoints.setUserLock, unlock)).toMatchObject({
      status: 'active',
      isLocked: false,
      emailAttempts: 5,
      loginAttempts: 3,
      otpAttempts: 3,
    });
    expect(await signIn(applicant.email)).toBe('OK');
  });
});
