import { once } from 'node:events';
import { createServer } from 'node:http';
import { text as readText } from 'node:stream/consumers';

const SID = `AC${'0'.repeat(32)}`;
const TOKEN = 'the-twilio-auth-token';

const error = (status, code, message) => [status, { code, message, more_info: `errors/${code}` }];

function judge({ method, url, headers }, { To, From, Body, ValidityPeriod }) {
  const isForm = headers['content-type']?.startsWith('application/x-www-form-urlencoded');
  if (method !== 'POST' || url !== `/2010-04-01/Accounts/${SID}/Messages.json` || !isForm) {
    return error(404, 20404, 'Not found');
  }
  if (headers.authorization !== `Basic ${btoa(`${SID}:${TOKEN}`)}`)
    return error(401, 20003, 'Authenticate');
  if (!/^\+\d+$/.test(To)) return error(400, 21211, `Invalid 'To' number ${To}`);
  if (!From) return error(400, 21212, "Invalid 'From' number");
  if (!Body) return error(400, 21602, 'Message body is required');
  if (Body.length > 1600) return error(400, 21617, 'The body exceeds 1600 characters');
  if (!(ValidityPeriod >= 1 && ValidityPeriod <= 36_000))
    return error(400, 20001, 'Invalid period');
  return [201, { sid: `SM${'1'.repeat(32)}`, status: 'queued', error_code: null }];
}

/** A stand-in for Twilio's Messages API on loopback, written from its documentation. */
export async function startTwilioServer() {
  const accepted = [];
  /** By number, what its next requests get: `[status, code]`, or `'silence'`. */
  const mishaps = new Map();

  const server = createServer(async (request, response) => {
    const fields = Object.fromEntries(new URLSearchParams(await readText(request)));
    const mishap = mishaps.get(fields.To)?.shift();
    if (mishap === 'silence') return;

    const [status, body] = mishap
      ? error(...mishap, `Not sent: ${fields.Body}`)
      : judge(request, fields);
    if (status === 201) accepted.push(fields);
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    mishaps,
    textsTo: (number) => accepted.filter(({ To }) => To === number),
    settings: {
      SMS_PROVIDER: 'twilio',
      SMS_FROM: 'TwoRivers',
      TWILIO_URL: `http://127.0.0.1:${server.address().port}/`,
      TWILIO_ACCOUNT_SID: SID,
      TWILIO_AUTH_TOKEN: TOKEN,
    },
    stop() {
      server.closeAllConnections();
      return once(server.close(), 'close');
    },
  };
}
