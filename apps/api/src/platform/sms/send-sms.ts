import { DeliveryFailure } from '../delivery-failure';
import { describeSilence } from '../silence';
import { kannel } from './kannel';
import type { Sms } from './sms-gateway';
import type { SmsConfig } from './sms-settings';
import { twilio } from './twilio';

const GATEWAYS = { twilio, kannel };

/** Kannel would read a space as the start of a second recipient. */
const ONE_NUMBER = /^\+\d{7,15}$/;

export async function sendSms(config: SmsConfig, sms: Sms, timeoutMs: number): Promise<void> {
  if (!ONE_NUMBER.test(sms.to)) throw DeliveryFailure.permanent('Not an international number');

  const gateway = GATEWAYS[config.provider];
  const { url, ...request } = gateway.requestFor(config, sms);
  const signal = AbortSignal.timeout(timeoutMs);
  const answer = await fetch(url, { ...request, signal, redirect: 'manual' })
    .then(async (response) => ({ status: response.status, body: await response.text() }))
    .catch((error: unknown) => {
      throw DeliveryFailure.temporary(`${gateway.name} ${describeSilence(error)}`);
    });
  gateway.checkAnswer(answer);
}
