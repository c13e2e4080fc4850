import { CHAIN, HISTORY, TIME_ZONE } from './facts.mjs';

const IMPORT_ID = `'00000000-0000-4000-8000-000000000000'::uuid`;
const CHAIN_TERMINALS = CHAIN.outlets * CHAIN.terminalsPerOutlet;

/** From 0 up to 1, and the same on every run for the same number and seed. */
const draw = (number, seed) =>
  `((hashint8extended(${number}, ${seed}) & 1099511627775)::float8 / 1099511627776)`;

const digits = (length, fraction) =>
  `lpad(floor(${fraction} * 1e${length}::float8)::bigint::text, ${length}, '0')`;

/** In order of time, from 08:00 to midnight. `OFFSET 0` has each draw worked out only once. */
const drawnSales = (rows) => /* sql */ `(
  SELECT n, date '${HISTORY.from}' + floor(days)::integer AS day,
    time '08:00' + floor((days - floor(days)) * 16 * 3600) * interval '1 second' AS time,
    CASE WHEN ${draw('n', 1)} < ${CHAIN.share}
      THEN 1 + floor(${draw('n', 2)} * ${CHAIN_TERMINALS})
      ELSE 1 + ${CHAIN_TERMINALS}
        + floor(${draw('n', 2)} ^ 2 * (SELECT count(*) - ${CHAIN_TERMINALS} FROM terminals))
    END::bigint AS terminal_id,
    CASE WHEN ${draw('n', 3)} < 0.95 THEN 'IQD' ELSE 'USD' END AS currency,
    CASE WHEN ${draw('n', 4)} < 0.979 THEN 'sale'
      WHEN ${draw('n', 4)} < 0.999 THEN 'refund' ELSE 'chargeback' END AS type,
    ceil(exp(2 + 2.5 * (${draw('n', 5)} + ${draw('n', 6)})))::bigint AS price_steps,
    floor(${draw('n', 7)} * ${rows} / 5)::bigint AS card
  FROM generate_series(1, ${rows}) n,
    LATERAL (
      SELECT (n - 1)::float8 * (date '${HISTORY.to}' - date '${HISTORY.from}' + 1) / ${rows} AS days
    ) elapsed
  OFFSET 0
)`;

/** Prices go in steps of 250 dinars or 25 cents. Friday and Saturday settle nothing. */
export const insertTransactions = (rows) => /* sql */ `
INSERT INTO transactions (
  merchant_id, outlet_id, terminal_id, import_id, type, reference, occurred_at, settlement_date,
  batch_number, currency, amount_minor, mdr_minor, dcc_fee_minor, acquirer_fee_minor, net_minor,
  card_number, card_type, authorization_code, rrn, entry_mode, country_code, issuer_country,
  response_message, source
)
SELECT merchant_id, outlet_id, terminal_id, ${IMPORT_ID}, type, 'TX' || lpad(n::text, 10, '0'),
  (day + time) AT TIME ZONE '${TIME_ZONE}', settles, to_char(settles, 'YYMMDD') || left(currency, 1),
  currency, amount, amount / 100, 0, 0, amount - amount / 100,
  (ARRAY['421500', '531200', '627800'])[1 + card % 3] || '******' || ${digits(4, draw('card', 8))},
  (ARRAY['VISA', 'MASTERCARD', 'QI'])[1 + card % 3],
  ${digits(6, draw('n', 9))}, ${digits(12, draw('n', 10))}, '071', 'IQ', 'IQ', 'Approved',
  CASE terminal_id % 16 WHEN 0 THEN 'ecommerce' WHEN 8 THEN 'qr' ELSE 'pos' END
FROM ${drawnSales(rows)} sale
JOIN terminals ON terminals.id = terminal_id,
LATERAL (
  SELECT day + CASE date_part('dow', day) WHEN 4 THEN 3 WHEN 5 THEN 2 ELSE 1 END AS settles,
    price_steps * CASE currency WHEN 'IQD' THEN 250000 ELSE 25 END
      * CASE type WHEN 'sale' THEN 1 ELSE -1 END AS amount
) worked_out`;

/** One for each sale and refund, and a declined attempt before one sale in twenty. */
export const INSERT_AUTHORIZATIONS = /* sql */ `
INSERT INTO authorizations (
  merchant_id, outlet_id, terminal_id, import_id, type, reference, occurred_at, status,
  response_code, currency, amount_minor, acquirer_fee_minor, card_number, card_type,
  authorization_code, rrn, entry_mode, source
)
SELECT merchant_id, outlet_id, terminal_id, ${IMPORT_ID}, type, reference || '-' || response_code,
  occurred_at, status, response_code, currency, amount_minor, 0, card_number, card_type,
  CASE status WHEN 'approved' THEN authorization_code END, rrn, entry_mode, source
FROM transactions
JOIN (VALUES ('declined', '51'), ('approved', '00')) attempt (status, response_code)
  ON status = 'approved' OR (type = 'sale' AND ${draw('id', 11)} < 0.05)
WHERE type <> 'chargeback'`;

/** Each merchant's batch is paid on the day that it settles, until the history ends. */
export const INSERT_PAYOUTS = /* sql */ `
INSERT INTO payouts
  (merchant_id, import_id, reference, payout_date, currency, amount_minor, batch_number)
SELECT merchant_id, ${IMPORT_ID}, 'PO' || batch_number, settlement_date, currency, sum(net_minor),
  batch_number
FROM daily_totals WHERE settlement_date < '${HISTORY.to}'
GROUP BY settlement_date, merchant_id, currency, batch_number HAVING sum(net_minor) >= 0
ORDER BY settlement_date`;
