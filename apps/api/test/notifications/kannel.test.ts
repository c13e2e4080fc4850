import { afterAll, describe, expect, it } from 'vitest';
import { sendSms } from '../../src/platform/sms/send-sms';
import { HAS_KANNEL, startKannel } from '../support/kannel';
import { eventually, recordOf, sendText } from '../support/messages';
import { useTestServer } from '../support/test-server';

const kannel = HAS_KANNEL ? await startKannel() : undefined;
afterAll(() => kannel?.stop());

const asUcs2 = (bytes) => Buffer.from(bytes).swap16().toString('utf16le');

describe.runIf(kannel)("Kannel (skipped without Debian's kannel and kannel-extras)", () => {
  const server = useTestServer(kannel?.settings);
  const sendDirectly = (sms, changes) =>
    sendSms(
      { ...server.services.config.gateways.sms, ...changes },
      { text: 'Hi', validForSeconds: 60, ...sms },
      5000,
    );

  it.each([
    ['English in 7 bits', '+9647701000001', 'Code 481902 & more: a+b@c, 100%', 1, String],
    ['Arabic in UCS-2', '+9647701000002', 'رمز التحقق: 481902', 1, asUcs2],
    ['curly quotes in UCS-2', '+9647701000003', 'Ali’s “shop”', 1, asUcs2],
    [
      'long English in parts',
      '+9647701000004',
      'Your application was approved. '.repeat(11).trim(),
      3,
      String,
    ],
    [
      'long Arabic in parts',
      '+9647701000005',
      'تمت الموافقة على طلبك. '.repeat(8).trim(),
      3,
      asUcs2,
    ],
  ])('carries %s', async (_, to, text, partCount, decode) => {
    await sendText(server, to, text);

    await eventually(() => expect(kannel.partsTo(to)).toHaveLength(partCount));
    const parts = kannel.partsTo(to);
    expect(decode(Buffer.concat(parts.map(({ bytes }) => bytes)))).toBe(text);
    expect(parts[0].from).toBe('TwoRivers');
  });

  it('sends nothing to a recipient that Kannel would read as two', async () => {
    await expect(sendDirectly({ to: '+9647701000006 +9647701000007' })).rejects.toMatchObject({
      isPermanent: true,
    });
  });

  it('takes a wrong password for a fault that can be mended', async () => {
    await expect(
      sendDirectly({ to: '+9647701000008' }, { password: 'wrong' }),
    ).rejects.toMatchObject({
      isPermanent: false,
      message: 'Kannel answered 403',
    });
  });

  it('delivers after an outage, and logs neither the password nor the text', async () => {
    const to = '+9647701000009';
    await kannel.goDown();
    await sendText(server, to, 'Your code is 735190');
    await recordOf(server, to, {
      status: 'QUEUED',
      last_failure: expect.stringContaining('could not be reached'),
    });

    await kannel.comeBack();

    await eventually(() => expect(kannel.partsTo(to)).toHaveLength(1));
    expect(server.logLines.join('')).not.toMatch(/password=|kannel&pass|code.is/);
  });
});
