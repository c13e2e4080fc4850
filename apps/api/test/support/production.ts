import { onTestFinished } from 'vitest';
import { startMailServer } from './mail-server';
import { startTwilioServer } from './twilio-server';

const APP_SECRET = 'a-secret-that-is-long-enough-for-the-tests';

/** What `serve` needs besides a database, with gateways that last for this test. */
export async function production() {
  const [smtp, twilio] = await Promise.all([startMailServer(), startTwilioServer()]);
  onTestFinished(async () => void (await Promise.all([smtp.stop(), twilio.stop()])));
  const urls = {
    MERCHANT_URL: 'https://portal.bank.example/',
    BACK_OFFICE_URL: 'https://office.bank.example',
  };
  return { smtp, settings: { APP_SECRET, ...urls, ...smtp.settings, ...twilio.settings } };
}
