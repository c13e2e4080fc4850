// Like the other feed tables, these carry the merchant in every unique key.
export const moreFeeds = /* sql */ `
ALTER TABLE merchants ADD chain_code text;
ALTER TABLE outlets ADD city text, ADD address text;
ALTER TABLE terminals ADD model text, ADD serial_number text,
  -- When the list of terminals last changed it. Rows from before then do not move it.
  ADD listed_at timestamptz;
ALTER TABLE payouts ADD account_number text, ADD bank_name text,
  -- The import that supplied those two, which need not be the one that delivered the payout.
  ADD account_import_id uuid;

CREATE TABLE authorizations (
  merchant_id        bigint NOT NULL REFERENCES merchant_anchors,
  id                 bigint GENERATED ALWAYS AS IDENTITY,
  type               text NOT NULL CHECK (type IN ('sale', 'refund', 'reversal')),
  reference          text NOT NULL,
  import_id          uuid NOT NULL,
  outlet_id          bigint,
  terminal_id        bigint,
  occurred_at        timestamptz NOT NULL,
  status             text NOT NULL CHECK (status IN ('approved', 'declined')),
  currency           text NOT NULL,
  -- Negative for a refund or a reversal.
  amount_minor       bigint NOT NULL,
  acquirer_fee_minor bigint NOT NULL,
  card_number        text CHECK (length(replace(card_number, '*', '')) <= 10),
  card_type          text,
  authorization_code text,
  rrn                text,
  entry_mode         text,
  condition_code     text,
  response_code      text,
  response_message   text,
  posting_date       date,
  posting_status     text,
  source             text CHECK (source IN ('pos', 'ecommerce', 'qr')),
  station_code       text,
  station_name       text,
  station_number     text,
  pump_number        text,
  fuel_type          text,
  millilitres        bigint,
  bank_name          text,
  location           text,
  PRIMARY KEY (merchant_id, id),
  UNIQUE (merchant_id, type, reference)
);
CREATE INDEX authorizations_by_import ON authorizations (import_id);
CREATE INDEX authorizations_by_time ON authorizations (merchant_id, occurred_at, id);
CREATE INDEX all_authorizations_by_time ON authorizations (occurred_at, id);

-- Sums of the feed's authorizations, kept by the import's own transaction.
CREATE TABLE authorization_totals (
  merchant_id        bigint NOT NULL REFERENCES merchant_anchors,
  -- In the institution's time zone.
  authorization_date date NOT NULL,
  outlet_id          bigint,
  currency           text NOT NULL,
  type               text NOT NULL,
  source             text,
  status             text NOT NULL,
  row_count          bigint NOT NULL,
  gross_minor        numeric NOT NULL,
  net_minor          numeric NOT NULL,
  CONSTRAINT authorization_totals_key UNIQUE NULLS NOT DISTINCT
    (merchant_id, authorization_date, outlet_id, currency, type, source, status)
);

CREATE TABLE wallets (
  id             bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  institution_id bigint NOT NULL,
  merchant_id    bigint NOT NULL,
  outlet_id      bigint NOT NULL,
  code           text NOT NULL,
  created_at     timestamptz NOT NULL DEFAULT now(),
  UNIQUE (institution_id, code),
  FOREIGN KEY (institution_id, merchant_id) REFERENCES merchants (institution_id, id),
  FOREIGN KEY (merchant_id, outlet_id) REFERENCES outlets (merchant_id, id)
);

-- A wallet's balance in a currency is the sum of its entries.
CREATE TABLE wallet_entries (
  merchant_id  bigint NOT NULL REFERENCES merchant_anchors,
  id           bigint GENERATED ALWAYS AS IDENTITY,
  reference    text NOT NULL,
  import_id    uuid NOT NULL,
  wallet_id    bigint NOT NULL,
  outlet_id    bigint NOT NULL,
  occurred_at  timestamptz NOT NULL,
  type         text NOT NULL CHECK (type IN ('credit', 'debit')),
  currency     text NOT NULL,
  -- Negative for a debit.
  amount_minor bigint NOT NULL,
  description  text,
  PRIMARY KEY (merchant_id, id),
  UNIQUE (merchant_id, type, reference)
);
CREATE INDEX wallet_entries_by_import ON wallet_entries (import_id);
CREATE INDEX wallet_entries_by_time ON wallet_entries (merchant_id, wallet_id, occurred_at, id);
`;
