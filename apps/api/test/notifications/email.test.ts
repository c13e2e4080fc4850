import { accountEndpoints } from '@tajir/contracts';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { secondsUntilRetry } from '../../src/modules/notifications/attempt-delivery';
import { smtpOptionsOf } from '../../src/platform/mail/send-mail';
import { signUp } from '../support/applicants';
import { PNG } from '../support/applications';
import { startMailServer } from '../support/mail-server';
import { eventually, recordOf, sendEmail } from '../support/messages';
import { useTestServer } from '../support/test-server';

const smtp = await startMailServer();
afterAll(() => smtp.stop());
const server = useTestServer(smtp.settings);

async function mailTo(address) {
  await recordOf(server, address, { status: 'SENT' });
  expect(smtp.mailsTo(address)).toHaveLength(1);
  return smtp.mailsTo(address)[0];
}

describe('an email', () => {
  it("carries the institution's logo as an attached picture", async () => {
    const base64 = PNG.content.toString('base64');
    const institution = { logoUrl: `data:image/png;base64,${base64}` };
    await sendEmail(server, 'logo@shop.example', { institution });

    const { html, pictures } = await mailTo('logo@shop.example');
    expect(pictures.map(({ body }) => body.replace(/\s/g, ''))).toEqual([base64]);
    expect(html).toContain(`<img src="cid:${pictures[0].headers['content-id'].slice(1, -1)}"`);
  });

  it("arrives as text and as right-to-left HTML, in the institution's name and colour", async () => {
    const url = 'https://portal.example/#/reset-password?token=a&email=b';
    await sendEmail(server, 'arabic@shop.example', {
      institution: { name: 'مصرف الرافدين', colour: '#7a2e4d' },
      language: 'ar',
      subject: 'إعادة تعيين كلمة المرور',
      paragraphs: ['مرحباً.'],
      action: { label: 'متابعة', url },
      note: 'الرابط صالح لمرة واحدة.',
    });

    const { headers, text, html } = await mailTo('arabic@shop.example');
    expect(headers).toMatchObject({
      from: 'مصرف الرافدين <portal@bank.example>',
      subject: 'إعادة تعيين كلمة المرور',
    });
    expect(text).toContain(`مرحباً.\n\nمتابعة:\n${url}\n\nالرابط صالح لمرة واحدة.`);
    expect(html).toContain('<html lang="ar" dir="rtl">');
    expect(html).toContain('background:#7a2e4d');
    expect(html).toContain(`href="${url.replace('&', '&#38;')}"`);
  });

  it("keeps people's text as text, in headers and in HTML", async () => {
    await sendEmail(server, 'plain@shop.example', {
      institution: { name: 'Bank <b>, "One"' },
      subject: 'Shop <i>\r\nBcc: other@shop.example',
      paragraphs: ['<img src=x> & Sons'],
    });

    const { to, headers, html } = await mailTo('plain@shop.example');
    expect(to).toEqual(['plain@shop.example']);
    expect(headers.subject).toBe('Shop <i> Bcc: other@shop.example');
    expect(html).toContain('&#60;img src=x&#62; &#38; Sons');
    expect(html).not.toMatch(/<(b|i|img)\b/);
  });

  it('is wiped once it is sent, outside the demo', async () => {
    const { config } = server.services;
    onTestFinished(() => void (config.mode = 'demo'));
    config.mode = 'serve';
    await sendEmail(server, 'wiped@shop.example');

    await recordOf(server, 'wiped@shop.example', { status: 'SENT', content: null });
    expect(smtp.mailsTo('wiped@shop.example')[0].text).toContain('News.');
  });

  it('is one of a burst that all arrive, each once', async () => {
    const addresses = Array.from({ length: 25 }, (_, place) => `burst-${place}@shop.example`);
    for (const address of addresses) await sendEmail(server, address);

    await eventually(() => expect(addresses.flatMap(smtp.mailsTo)).toHaveLength(25));
    expect(addresses.filter((address) => smtp.mailsTo(address).length !== 1)).toEqual([]);
  });
});

describe('a mail outage', () => {
  it('fails no sign-up, whose link arrives afterwards and works', async () => {
    await smtp.stop();
    const { email } = await signUp(server);
    const waiting = await recordOf(server, email, {
      status: 'QUEUED',
      last_failure: expect.stringContaining('ECONNREFUSED'),
    });

    await smtp.start();
    const token = /token=([\w-]+)/.exec((await mailTo(email)).text)[1];

    const verified = await server.nobody.call(accountEndpoints.verifyEmail, { body: { token } });
    expect(verified.status).toBe(200);
    expect(Buffer.from(waiting.content).includes(token)).toBe(false);
    expect(server.logLines.join('')).not.toContain(token);
  });

  it('is outlasted for days, except by a message whose link has lapsed', async () => {
    await smtp.stop();
    const expiresAt = new Date(server.services.now().getTime() + 30 * 60_000);
    await sendEmail(server, 'lapsing@shop.example', { expiresAt });
    await sendEmail(server, 'lasting@shop.example');
    await recordOf(server, 'lasting@shop.example', { last_failure: expect.any(String) });

    server.advanceClock({ minutes: 3 * 24 * 60 });
    await smtp.start();

    await mailTo('lasting@shop.example');
    await recordOf(server, 'lapsing@shop.example', { status: 'EXPIRED' });
    expect(smtp.mailsTo('lapsing@shop.example')).toEqual([]);
  });

  it('is retried quickly at first, and never less often than every five minutes', () => {
    expect([1, 2, 3, 9, 10, 2000].map(secondsUntilRetry)).toEqual([1, 2, 4, 256, 300, 300]);
  });
});

describe('a refusal', () => {
  it('of the recipient is recorded, and not tried again', async () => {
    smtp.refusals.set('gone@shop.example', [550, '5.1.1 No such user']);
    await sendEmail(server, 'gone@shop.example');

    await recordOf(server, 'gone@shop.example', {
      status: 'REFUSED',
      attempts: 1,
      last_failure: 'SMTP answered 550 5.1.1 to RCPT TO',
    });
  });

  it.each([
    ['greylisting', [451, '4.7.1 Try again later']],
    ['relaying', [554, '5.7.1 Relay access denied']],
  ])('for %s is tried until it ends', async (name, refusal) => {
    const to = `${name}@shop.example`;
    smtp.refusals.set(to, refusal);
    await sendEmail(server, to);
    await recordOf(server, to, { last_failure: expect.stringContaining(`${refusal[0]}`) });

    smtp.refusals.delete(to);

    expect((await mailTo(to)).headers.subject).toBe('Hello');
  });

  it('of our password is tried until the operator mends it, and never logs it', async () => {
    const { password } = smtp;
    onTestFinished(() => void (smtp.password = password));
    smtp.password = 'changed';
    await sendEmail(server, 'waiting@shop.example');
    await recordOf(server, 'waiting@shop.example', {
      last_failure: expect.stringContaining('535'),
    });

    smtp.password = password;

    await mailTo('waiting@shop.example');
    expect(server.logLines.join('')).not.toMatch(/p(@|%40)ss/);
  });
});

it.each([
  ['smtp://user:secret@mail.bank.example', { port: 587, secure: false, requireTLS: true }],
  ['smtps://user:secret@mail.bank.example', { port: 465, secure: true }],
  ['smtp://relay.bank.example:25', { port: 25, requireTLS: false, ignoreTLS: false }],
  ['smtp://user:secret@[::1]:25', { host: '::1', requireTLS: false }],
])('sends no password over a network in the clear: %s', (url, options) => {
  expect(smtpOptionsOf(url)).toMatchObject(options);
});
