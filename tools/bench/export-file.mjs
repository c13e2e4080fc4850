import { once } from 'node:events';
import { closeSync, openSync, writeSync } from 'node:fs';
import { request } from 'node:http';
import { finished } from 'node:stream/promises';

/** Saves the export of every transaction. `fetch` would itself take much of the time. */
export async function exportFile({ url, accessToken }, format, file) {
  const call = request(`${url}/api/report/${format}`, {
    method: 'POST',
    headers: { authorization: `Bearer ${accessToken}`, 'content-type': 'application/json' },
  });
  call.end(JSON.stringify({ report: 'transactions', allMerchants: true }));
  const [response] = await once(call, 'response');
  if (response.statusCode !== 200) throw new Error(`The export gave ${response.statusCode}`);
  const saved = openSync(file, 'w');
  response.on('data', (bytes) => writeSync(saved, bytes));
  await finished(response).finally(() => closeSync(saved));
}

/** For the baselines: the same rows and columns, in the same order, as they are stored. */
export const EXPORTED_ROWS = /* sql */ `
SELECT m.code, m.name, o.code, o.name, e.code, e.name, occurred_at, settlement_date, card_number,
  amount_minor, mdr_minor, net_minor, currency, authorization_code, rrn, type, entry_mode,
  country_code, card_type, batch_number, dcc_fee_minor, issuer_country, acquirer_fee_minor,
  response_message, t.source, original_amount_minor, original_currency, reference
FROM transactions t JOIN merchants m ON m.id = t.merchant_id
LEFT JOIN outlets o ON o.id = t.outlet_id LEFT JOIN terminals e ON e.id = t.terminal_id
ORDER BY occurred_at DESC, t.id DESC`;
