import { accountEndpoints } from '@tajir/contracts';
import { afterAll, expect, it } from 'vitest';
import { signUp, verifyEmailOf } from '../support/applicants';
import { startMailServer } from '../support/mail-server';
import { recordOf, sendEmail, sendText } from '../support/messages';
import { useTestServer } from '../support/test-server';
import { startTwilioServer } from '../support/twilio-server';

const twilio = await startTwilioServer();
const smtp = await startMailServer();
afterAll(() => Promise.all([twilio.stop(), smtp.stop()]));
const server = useTestServer({
  ...twilio.settings,
  ...smtp.settings,
  GATEWAY_TIMEOUT_SECONDS: '5',
});

const numberFor = (code) => `+96477020${code}`;

it('posts a text as a form, valid only for as long as its code', async () => {
  const to = '+9647702000001';
  await sendText(server, to, 'رمز التحقق: 481902', { expiresAt: new Date(Date.now() + 600_000) });

  await recordOf(server, to, { status: 'SENT', attempts: 1 });
  expect(twilio.textsTo(to)).toMatchObject([{ From: 'TwoRivers', Body: 'رمز التحقق: 481902' }]);
  expect(Number(twilio.textsTo(to)[0].ValidityPeriod)).toBeLessThanOrEqual(600);
});

it.concurrent.each([21211, 21610, 21612, 21614, 21617])(
  'records error %i and gives up',
  async (code) => {
    const to = numberFor(code);
    twilio.mishaps.set(to, [[400, code]]);
    await sendText(server, to);

    const { last_failure } = await recordOf(server, to, { status: 'REFUSED', attempts: 1 });
    expect(last_failure).toContain(`code ${code}`);
    expect(last_failure).not.toContain('Your code');
  },
);

it.concurrent.each([
  ['too many requests', 429, 20429],
  ['wrong credentials', 401, 20003],
  ['an unusable sender', 400, 21606],
  ['a country that is not enabled', 400, 21408],
  ['a fault of its own', 500, 20500],
])('tries again after %s', async (_, status, code) => {
  const to = numberFor(code);
  twilio.mishaps.set(to, [[status, code]]);
  await sendText(server, to);

  await recordOf(server, to, { status: 'SENT', attempts: 2 });
  expect(twilio.textsTo(to)).toHaveLength(1);
});

it('goes on sending email while the gateway hangs, and then tries the text again', async () => {
  const to = '+9647702000002';
  twilio.mishaps.set(to, Array(10).fill('silence'));
  await sendText(server, to);
  await sendEmail(server, 'meanwhile@shop.example');

  await recordOf(server, 'meanwhile@shop.example', { status: 'SENT' });
  await recordOf(server, to, { status: 'QUEUED', last_failure: 'Twilio did not answer in time' });

  twilio.mishaps.delete(to);

  await recordOf(server, to, { status: 'SENT' });
  expect(twilio.textsTo(to)).toHaveLength(1);
});

it("delivers a sign-up's code after an outage, and logs no code or token", async () => {
  const applicant = await signUp(server);
  twilio.mishaps.set(applicant.phone, [[503, 20503]]);
  await verifyEmailOf(server, applicant);

  await recordOf(server, applicant.phone, { status: 'SENT', attempts: 2 });
  const [{ Body }] = twilio.textsTo(applicant.phone);
  const body = { phoneNbr: applicant.phone, otp: /\d{6}/.exec(Body)[0] };
  expect((await server.nobody.call(accountEndpoints.verifyCode, { body })).status).toBe(200);
  expect(server.logLines.join('')).not.toContain(Body);
  expect(server.logLines.join('')).not.toContain(twilio.settings.TWILIO_AUTH_TOKEN);
});
