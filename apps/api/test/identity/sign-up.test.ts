import {
  accountEndpoints as endpoints,
  merchantEndpoints,
  ownAccountEndpoints,
  sessionEndpoints,
  userEndpoints,
} from '@tajir/contracts';
import { describe, expect, it } from 'vitest';
import { signUp, signUpBody, verifiedApplicant, verifyEmailOf } from '../support/applicants';
import { messagesTo, newestCode, newestToken } from '../support/inbox';
import { outcomeOf } from '../support/outcome';
import { useTestServer } from '../support/test-server';

const server = useTestServer();

const send = (endpoint, body) => server.nobody.call(endpoint, { body });
const outcome = (endpoint, body) => outcomeOf(send(endpoint, body));
const stageOf = async (client) => (await client.ok(sessionEndpoints.getSession)).currentStage;
const otherThan = (code) => (code === '000000' ? '000001' : '000000');

async function awaitingCode() {
  const applicant = await signUp(server);
  await verifyEmailOf(server, applicant);
  const tryCode = (otp) => outcome(endpoints.verifyCode, { phoneNbr: applicant.phone, otp });
  return { ...applicant, code: await newestCode(server, applicant.phone), tryCode };
}

describe('signing up', () => {
  it('leads through both verifications, with the portal closed at each stage', async () => {
    const applicant = await signUp(server, { isEmailVerified: true, isPhoneVerified: true });
    const standing = async () => {
      const { body } = await applicant.call(merchantEndpoints.listMerchants, { body: {} });
      const signedInAgain = await server.signIn(applicant.email);
      expect(signedInAgain.session.currentStage).toBe(await stageOf(applicant));
      return [signedInAgain.session.currentStage, body.message];
    };
    expect(await standing()).toEqual(['verifyEmail', 'Email verification is required']);

    await verifyEmailOf(server, applicant);
    expect(await standing()).toEqual(['verifyPhone', 'Phone number verification is required']);

    const otp = await newestCode(server, applicant.phone);
    await send(endpoints.verifyCode, { phoneNbr: applicant.phone, otp });
    expect(await standing()).toEqual([
      'completeProfile',
      'Complete your profile for a full Portal access',
    ]);
  });

  it('gives tokens that never open the portal', async () => {
    const applicant = await verifiedApplicant(server);
    await server.db
      .updateTable('users')
      .set({
        merchant_id: server.db.selectFrom('merchants').select('id').where('code', '=', '100000003'),
      })
      .where('email', '=', applicant.email)
      .execute();

    expect(await outcomeOf(applicant.call(sessionEndpoints.getSession))).toBe(
      'ONBOARDING_COMPLETE',
    );
    expect(await stageOf(await server.signIn(applicant.email))).toBe('active');
  });

  it('takes one number in all its spellings for the same', async () => {
    const { phone } = await signUp(server, { phoneNbr: '0750 000 0142' });

    expect(phone).toBe('+9647500000142');
    for (const phoneNbr of ['+964 0750 000 0142', '009647500000142', '٠٧٥٠٠٠٠٠١٤٢']) {
      const { status, body } = await send(endpoints.signUp, signUpBody({ phoneNbr }));
      expect([status, body.message]).toEqual([409, 'This mobile number is already used.']);
    }
  });

  it('makes one account of two sign-ups with one email at once', async () => {
    const answers = await Promise.all(
      ['twice@shop.example', ' Twice@Shop.example'].map((email) =>
        send(endpoints.signUp, signUpBody({ email })),
      ),
    );

    expect(answers.map(({ status }) => status).toSorted()).toEqual([201, 409]);
    expect(answers.map(({ body }) => body.message)).toContain(
      'This email address is already used.',
    );
    expect(await messagesTo(server, 'twice@shop.example')).toHaveLength(1);
  });

  it.each([
    [{ phoneNbr: '12345' }, { phoneNbr: 'Phone number is not valid' }],
    [
      { phoneNbr: '0750 000' },
      { phoneNbr: 'Invalid phone number. Check its length and country code' },
    ],
    [{ email: 'shop.example' }, { email: 'Email is invalid' }],
    [{ application: 'back-office' }, { application: 'Must be one of: merchant' }],
  ])('refuses %j', async (fields, faults) => {
    expect((await send(endpoints.signUp, signUpBody(fields))).body.fields).toEqual(faults);
  });

  it('joins the institution that is named', async () => {
    expect((await signUp(server, { fiCode: 'OTHER' })).session.institution.code).toBe('OTHER');
    expect(await outcome(endpoints.signUp, signUpBody({ fiCode: 'NONE' }))).toBe('NOT_FOUND');
  });

  it("writes in the applicant's language, and keeps a code to one text", async () => {
    const { email, phone } = await verifiedApplicant(server, {}, { 'accept-language': 'ar' });
    const [[mail], [text]] = [await messagesTo(server, email), await messagesTo(server, phone)];

    expect(mail.subject).toBe('أكّد عنوان بريدك الإلكتروني');
    expect(mail.text).toContain(`${server.url}/#/verify-email?token=`);
    expect(text.text).toContain('رمز التحقق');
    expect(text.text.length).toBeLessThanOrEqual(70);
  });
});

describe('an email link', () => {
  const open = (token) => outcome(endpoints.verifyEmail, { token });

  it('works once, even when opened twice at once', async () => {
    const token = await newestToken(server, (await signUp(server)).email);

    expect((await Promise.all([open(token), open(token)])).toSorted()).toEqual(['LINK_USED', 'OK']);
    expect(await open('guessed')).toBe('LINK_INVALID');
  });

  it('expires after a day, and gives way to a newer one', async () => {
    const { email } = await signUp(server);
    const first = await newestToken(server, email);
    server.advanceClock({ minutes: 24 * 60 });
    expect(await open(first)).toBe('LINK_EXPIRED');

    await send(endpoints.resendEmail, { email });
    expect(await open(first)).toBe('LINK_INVALID');
    expect(await open(await newestToken(server, email))).toBe('OK');
  });

  it('is sent at most once a minute and five times, until an admin unlocks', async () => {
    const { email, session } = await signUp(server);
    const resend = () => outcome(endpoints.resendEmail, { email });
    const outcomes = [await resend(), await resend()];
    for (let more = 0; more < 4; more++) {
      server.advanceClock({ minutes: 1 });
      outcomes.push(await resend());
    }
    expect(outcomes).toEqual(['OK', 'RESEND_TOO_SOON', 'OK', 'OK', 'OK', 'TOO_MANY_MESSAGES']);
    expect(await messagesTo(server, email)).toHaveLength(5);

    const admin = await server.signIn('admin@bank.example');
    await admin.ok(userEndpoints.setUserLock, { params: { accountId: session.id }, body: {} });
    server.advanceClock({ minutes: 1 });
    expect(await resend()).toBe('OK');
  });

  it('is promised alike to an address with no account, which gets nothing', async () => {
    const known = await send(endpoints.resendEmail, { email: (await signUp(server)).email });
    const unknown = await send(endpoints.resendEmail, { email: 'nobody@shop.example' });

    expect([unknown.status, unknown.body]).toEqual([known.status, known.body]);
    expect(await messagesTo(server, 'nobody@shop.example')).toEqual([]);
  });
});

describe('a phone code', () => {
  it('may be typed in Persian digits, and works once', async () => {
    const { code, tryCode } = await awaitingCode();
    const persian = code.replace(/\d/g, (digit) => '۰۱۲۳۴۵۶۷۸۹'[digit]);

    expect(await tryCode(persian)).toBe('OK');
    expect(await tryCode(code)).toBe('CODE_EXPIRED');
  });

  it('allows three guesses however many come at once, and a new one starts afresh', async () => {
    const { code, phone, tryCode } = await awaitingCode();
    const guesses = await Promise.all(Array.from({ length: 6 }, () => tryCode(otherThan(code))));

    expect(guesses.filter((guess) => guess === 'WRONG_CODE')).toHaveLength(2);
    expect(await tryCode(code)).toBe('CODE_EXHAUSTED');

    await send(endpoints.resendCode, { phoneNbr: phone });
    expect(await tryCode(await newestCode(server, phone))).toBe('OK');
  });

  it('expires after ten minutes', async () => {
    const { code, tryCode } = await awaitingCode();
    server.advanceClock({ minutes: 10 });

    expect(await tryCode(code)).toBe('CODE_EXPIRED');
  });

  it('follows a corrected number, which the earlier code cannot verify', async () => {
    const applicant = await awaitingCode();
    const correct = (phoneNbr) =>
      outcomeOf(applicant.call(ownAccountEndpoints.correctPhone, { body: { phoneNbr } }));
    const verify = (otp) => outcome(endpoints.verifyCode, { phoneNbr: '07509990001', otp });

    expect(await correct('+9647700000901')).toBe('PHONE_TAKEN');
    expect(await correct('0750 999 0001')).toBe('OK');
    const code = await newestCode(server, '+9647509990001');
    expect(await verify(code === applicant.code ? otherThan(code) : applicant.code)).toBe(
      'WRONG_CODE',
    );
    expect(await verify(code)).toBe('OK');
    expect(await correct('0750 999 0002')).toBe('PROFILE_INCOMPLETE');
  });

  it('is sent five times a day to an account, whatever its number', async () => {
    const applicant = await awaitingCode();
    const outcomes = [];
    for (const last of [1, 2, 3, 4, 5]) {
      const body = { phoneNbr: `0750888000${last}` };
      outcomes.push(await outcomeOf(applicant.call(ownAccountEndpoints.correctPhone, { body })));
    }

    expect(outcomes).toEqual(['OK', 'OK', 'OK', 'OK', 'TOO_MANY_MESSAGES']);
  });
});
