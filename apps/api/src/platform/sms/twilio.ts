import * as v from 'valibot';
import { DeliveryFailure } from '../delivery-failure';
import type { SmsGateway } from './sms-gateway';

const LONGEST_VALIDITY_SECONDS = 36_000;

/** Faults of one message. The rest (credentials, sender, countries) are the operator's to mend. */
const PERMANENT_FAULTS = new Map([
  [21211, 'invalid number'],
  [21602, 'no text'],
  [21610, 'the recipient opted out'],
  [21612, 'no route to the number'],
  [21614, 'not a mobile number'],
  [21617, 'text too long'],
]);

const ErrorBody = v.pipe(v.string(), v.parseJson(), v.object({ code: v.number() }));

export const twilio: SmsGateway = {
  name: 'Twilio',

  requestFor: ({ url, username, password, from }, { to, text, validForSeconds }) => ({
    url: `${url}/2010-04-01/Accounts/${encodeURIComponent(username)}/Messages.json`,
    method: 'POST',
    headers: {
      Authorization: `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}`,
    },
    body: new URLSearchParams({
      To: to,
      From: from,
      Body: text,
      ValidityPeriod: String(Math.min(validForSeconds, LONGEST_VALIDITY_SECONDS)),
    }),
  }),

  checkAnswer({ status, body }) {
    if (status === 201) return;
    const parsed = v.safeParse(ErrorBody, body);
    if (!parsed.success) throw DeliveryFailure.temporary(`Twilio answered ${status}`);

    const reason = `Twilio answered ${status} with code ${parsed.output.code}`;
    const fault = PERMANENT_FAULTS.get(parsed.output.code);
    throw fault
      ? DeliveryFailure.permanent(`${reason}: ${fault}`)
      : DeliveryFailure.temporary(reason);
  },
};
