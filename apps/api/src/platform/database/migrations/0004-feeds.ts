// Feed tables carry the merchant in every unique key, so that they can be distributed by it.
export const feeds = /* sql */ `
-- A row for each merchant, which Citus keeps on the node of that merchant's feed rows. A subquery on
-- a feed table can be run there only if it is tied to this, or to another feed table.
CREATE TABLE merchant_anchors (
  merchant_id bigint PRIMARY KEY REFERENCES merchants
);

CREATE TABLE transactions (
  -- A foreign key would run a query for each row. daily_totals, written with these, has one.
  merchant_id           bigint NOT NULL,
  id                    bigint GENERATED ALWAYS AS IDENTITY,
  type                  text NOT NULL
    CHECK (type IN ('sale', 'refund', 'chargeback', 'chargeback_reversal')),
  reference             text NOT NULL,
  -- The first of the live imports that delivered the row.
  import_id             uuid NOT NULL,
  outlet_id             bigint,
  terminal_id           bigint,
  occurred_at           timestamptz NOT NULL,
  settlement_date       date NOT NULL,
  currency              text NOT NULL,
  amount_minor          bigint NOT NULL,
  mdr_minor             bigint NOT NULL,
  dcc_fee_minor         bigint NOT NULL,
  acquirer_fee_minor    bigint NOT NULL,
  net_minor             bigint NOT NULL,
  original_currency     text,
  original_amount_minor bigint,
  card_number           text,
  card_type             text,
  authorization_code    text,
  rrn                   text,
  entry_mode            text,
  country_code          text,
  issuer_country        text,
  batch_number          text,
  response_message      text,
  source                text CHECK (source IN ('pos', 'ecommerce', 'qr')),
  PRIMARY KEY (merchant_id, id),
  UNIQUE (merchant_id, type, reference),
  CONSTRAINT net_is_amount_less_fees
    CHECK (net_minor = amount_minor - mdr_minor - dcc_fee_minor - acquirer_fee_minor),
  CONSTRAINT sign_follows_type CHECK (
    CASE WHEN type IN ('refund', 'chargeback') THEN amount_minor <= 0 ELSE amount_minor >= 0 END
  ),
  CONSTRAINT original_amount_has_currency
    CHECK ((original_currency IS NULL) = (original_amount_minor IS NULL)),
  CONSTRAINT card_number_is_masked CHECK (length(replace(card_number, '*', '')) <= 10)
);
CREATE INDEX transactions_by_time ON transactions (merchant_id, occurred_at, id);
CREATE INDEX all_transactions_by_time ON transactions (occurred_at, id);
CREATE INDEX transactions_by_settlement ON transactions (merchant_id, settlement_date, id);

-- When each merchant's newest transaction was made, kept by imports. Signing in reads no feed table.
CREATE TABLE last_trades (
  merchant_id bigint PRIMARY KEY REFERENCES merchants,
  occurred_at timestamptz
);

-- Fee-only rows and corrections. A charge to the merchant is negative.
CREATE TABLE adjustments (
  merchant_id     bigint NOT NULL REFERENCES merchant_anchors,
  id              bigint GENERATED ALWAYS AS IDENTITY,
  reference       text NOT NULL,
  import_id       uuid NOT NULL,
  outlet_id       bigint,
  settlement_date date NOT NULL,
  currency        text NOT NULL,
  amount_minor    bigint NOT NULL,
  batch_number    text,
  description     text,
  PRIMARY KEY (merchant_id, id),
  UNIQUE (merchant_id, reference)
);
CREATE INDEX adjustments_by_settlement ON adjustments (merchant_id, settlement_date, id);

-- What was credited to the merchant's bank account.
CREATE TABLE payouts (
  merchant_id  bigint NOT NULL REFERENCES merchant_anchors,
  id           bigint GENERATED ALWAYS AS IDENTITY,
  reference    text NOT NULL,
  import_id    uuid NOT NULL,
  outlet_id    bigint,
  payout_date  date NOT NULL,
  currency     text NOT NULL,
  amount_minor bigint NOT NULL CHECK (amount_minor >= 0),
  batch_number text,
  description  text,
  PRIMARY KEY (merchant_id, id),
  UNIQUE (merchant_id, reference)
);
CREATE INDEX payouts_by_date ON payouts (merchant_id, payout_date, id);

-- The later imports that also held a row, so that the row can outlive the import that came first.
CREATE TABLE redeliveries (
  merchant_id bigint NOT NULL REFERENCES merchant_anchors,
  row_table   text NOT NULL,
  -- The row's type, or else 'adjustment' or 'payout'.
  type        text NOT NULL,
  reference   text NOT NULL,
  import_id   uuid NOT NULL,
  PRIMARY KEY (merchant_id, row_table, type, reference, import_id)
);

-- Sums of transactions, kept by the import's own transaction. One row serves both date bases.
CREATE TABLE daily_totals (
  merchant_id      bigint NOT NULL REFERENCES merchant_anchors,
  -- In the institution's time zone.
  transaction_date date NOT NULL,
  settlement_date  date NOT NULL,
  outlet_id        bigint,
  currency         text NOT NULL,
  type             text NOT NULL,
  source           text,
  batch_number     text,
  row_count        bigint NOT NULL,
  gross_minor      numeric NOT NULL,
  fee_minor        numeric NOT NULL,
  net_minor        numeric NOT NULL,
  CONSTRAINT daily_totals_key UNIQUE NULLS NOT DISTINCT
    (merchant_id, transaction_date, settlement_date, outlet_id, currency, type, source, batch_number)
);
CREATE INDEX daily_totals_by_settlement ON daily_totals (merchant_id, settlement_date);
`;
