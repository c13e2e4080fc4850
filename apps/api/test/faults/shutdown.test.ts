import { payerEndpoints, systemEndpoints } from '@tajir/contracts';
import { describe, expect, it } from 'vitest';
import { rowsFrom } from '../feeds/import-steps';
import { eventually, sendEmail } from '../support/messages';
import { createLink, tokenOf } from '../support/payment-steps';
import { POSTGRES_URL } from '../support/test-databases';
import { openBank } from './bank';

/** Presses Pay, and leaves that request waiting for the gateway. */
async function slowPayment(server, gateway) {
  const params = tokenOf(await createLink(server));
  const { reached, release } = gateway.next('start', 'hold');
  const answer = server.call(payerEndpoints.startPayment, { params }).catch(() => 'cut off');
  await reached;
  return { answer, release };
}

describe.runIf(POSTGRES_URL)('on SIGTERM, a server', () => {
  it('fails its readiness first, then closes, and finishes its requests and jobs', async () => {
    const bank = await openBank();
    const { gateway, smtp, db } = bank;
    const server = await bank.serve({ SHUTDOWN_NOTICE_SECONDS: '3' });
    const statusOf = async (endpoint) => (await server.call(endpoint)).status;
    const payment = await slowPayment(server, gateway);
    const confirmMail = smtp.hold('in-flight@shop.example');
    await sendEmail(bank, 'in-flight@shop.example');
    await eventually(() => expect(smtp.mailsTo('in-flight@shop.example')).toHaveLength(1));

    const stopped = server.stop();
    await eventually(async () => expect(await statusOf(systemEndpoints.getReadiness)).toBe(503));
    expect(await statusOf(systemEndpoints.getHealth)).toBe(200);
    await sendEmail(bank, 'later@shop.example');
    await eventually(() => expect(statusOf(systemEndpoints.getHealth)).rejects.toThrow());

    payment.release();
    expect((await payment.answer).status).toBe(200);
    confirmMail();
    expect((await stopped).status).toBe(0);
    const messages = `SELECT recipient, status FROM messages WHERE recipient LIKE '%@shop.example' ORDER BY id`;
    expect(await rowsFrom(db, messages)).toEqual([
      { recipient: 'in-flight@shop.example', status: 'SENT' },
      { recipient: 'later@shop.example', status: 'QUEUED' },
    ]);
  });

  it('gives up at its deadline, and says so', async () => {
    const { gateway, serve } = await openBank();
    const server = await serve({ SHUTDOWN_TIMEOUT_SECONDS: '1' });
    const { answer } = await slowPayment(server, gateway);

    expect(await server.stop()).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('stopped with work unfinished'),
    });
    expect(await answer).toBe('cut off');
  });
});
