import { DeliveryFailure } from '../delivery-failure';
import type { SmsGateway } from './sms-gateway';

/** The ASCII that the 7-bit alphabet of SMS has too. Anything else is sent as UCS-2. */
const SEVEN_BIT_TEXT = /^[\n\r -_a-~]*$/;

/** Kannel refuses a missing sender with 400 as well, but that is the operator's to mend. */
const ABOUT_THE_MESSAGE = /receiver|number|charset|body|text/i;

export const kannel: SmsGateway = {
  name: 'Kannel',

  requestFor({ url, username, password, from }, { to, text, validForSeconds }) {
    const query = new URLSearchParams({
      username,
      password,
      from,
      to,
      text,
      charset: 'UTF-8',
      coding: SEVEN_BIT_TEXT.test(text) ? '0' : '2',
      validity: String(Math.ceil(validForSeconds / 60)),
    });
    return { url: `${url}/cgi-bin/sendsms?${query.toString()}` };
  },

  checkAnswer({ status, body }) {
    if (status === 202) return;
    const fault = status === 400 && ABOUT_THE_MESSAGE.exec(body)?.[0].toLowerCase();
    throw fault
      ? DeliveryFailure.permanent(`Kannel answered 400 about the ${fault}`)
      : DeliveryFailure.temporary(`Kannel answered ${status}`);
  },
};
