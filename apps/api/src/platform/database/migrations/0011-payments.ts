export const payments = /* sql */ `
-- An account that is replaced stays, since its payments are refunded through it.
CREATE TABLE gateway_accounts (
  id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  merchant_id bigint NOT NULL REFERENCES merchants,
  gateway     text NOT NULL CHECK (gateway IN ('ixopay', 'mpgs')),
  address     text NOT NULL,
  -- Encrypted.
  credentials bytea NOT NULL,
  created_at  timestamptz NOT NULL,
  retired_at  timestamptz
);
CREATE UNIQUE INDEX gateway_account_in_use ON gateway_accounts (merchant_id)
  WHERE retired_at IS NULL;

CREATE TABLE surcharges (
  merchant_id bigint NOT NULL REFERENCES merchants,
  currency    text NOT NULL,
  type        text NOT NULL CHECK (type IN ('percentage', 'amount')),
  value       numeric NOT NULL CHECK (value > 0),
  PRIMARY KEY (merchant_id, currency)
);

CREATE TABLE payment_links (
  id                uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  merchant_id       bigint NOT NULL,
  outlet_id         bigint NOT NULL,
  type              text NOT NULL CHECK (type IN ('normal', 'recurring')),
  status            text NOT NULL CHECK (status IN (
    'PENDING', 'INACTIVE', 'PAID', 'PARTIALLY_REFUNDED', 'REFUNDED', 'EXPIRED', 'CANCELED',
    'COMPLETED'
  )),
  -- The secret in the payer's address.
  token             text UNIQUE,
  currency          text NOT NULL,
  amount_minor      bigint NOT NULL CHECK (amount_minor > 0),
  surcharge_minor   bigint NOT NULL CHECK (surcharge_minor >= 0),
  description       text,
  payer_name        text,
  email             text,
  phone             text,
  language          text NOT NULL,
  notification_type text NOT NULL CHECK (notification_type IN ('email', 'sms', 'both', 'none')),
  -- Days are the institution's.
  expires_on        date,
  cancels_on        date,
  remind_after_days integer,
  reminds_on        date,
  frequency_days    integer NOT NULL DEFAULT 0,
  instalment_count  integer NOT NULL DEFAULT 0,
  instalments_sent  integer NOT NULL DEFAULT 0,
  next_instalment_on date,
  -- The earliest moment that one of those days stands for, while the link is open.
  next_due_at       timestamptz,
  parent_id         uuid REFERENCES payment_links,
  instalment        integer,
  -- What an outside program sent beyond the fields above, to be given back as it came.
  further_fields    json,
  search_text       text NOT NULL,
  created_at        timestamptz NOT NULL,
  created_by        text NOT NULL,
  creator_id        uuid REFERENCES users,
  UNIQUE (parent_id, instalment),
  CHECK ((type = 'normal') = (token IS NOT NULL AND expires_on IS NOT NULL)),
  CHECK (instalments_sent <= instalment_count),
  FOREIGN KEY (merchant_id, outlet_id) REFERENCES outlets (merchant_id, id)
);
CREATE INDEX payment_links_by_time ON payment_links (merchant_id, created_at, id);
CREATE INDEX payment_links_due ON payment_links (next_due_at) WHERE next_due_at IS NOT NULL;

CREATE TABLE link_orders (
  -- Tells an order's latest link.
  id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  link_id      uuid NOT NULL REFERENCES payment_links,
  order_id     uuid NOT NULL REFERENCES orders,
  amount_minor bigint NOT NULL CHECK (amount_minor > 0),
  UNIQUE (link_id, order_id)
);
CREATE INDEX link_orders_by_order ON link_orders (order_id, id);

-- One visit to a gateway's page. The gateway knows it by this ID.
CREATE TABLE payment_attempts (
  id                 uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  merchant_id        bigint NOT NULL REFERENCES merchants,
  link_id            uuid NOT NULL REFERENCES payment_links,
  -- Null for the demo's sandbox.
  gateway_account_id bigint REFERENCES gateway_accounts,
  status             text NOT NULL CHECK (status IN ('OPEN', 'FAILED', 'PAID')),
  failure            text,
  gateway_reference  text,
  redirect_url       text,
  created_at         timestamptz NOT NULL,
  -- Null once the gateway need not be asked again.
  next_check_at      timestamptz
);
CREATE INDEX payment_attempts_by_link ON payment_attempts (link_id, created_at);
CREATE INDEX payment_attempts_due ON payment_attempts (next_check_at)
  WHERE next_check_at IS NOT NULL;

CREATE TABLE payments (
  id                 uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  merchant_id        bigint NOT NULL,
  outlet_id          bigint NOT NULL,
  method             text NOT NULL CHECK (method IN ('card', 'cash')),
  link_id            uuid REFERENCES payment_links,
  attempt_id         uuid UNIQUE REFERENCES payment_attempts,
  currency           text NOT NULL,
  -- All that was taken, the surcharge included.
  amount_minor       bigint NOT NULL CHECK (amount_minor > 0),
  surcharge_minor    bigint NOT NULL,
  flag               text CHECK (flag IN ('duplicate', 'dead_link', 'wrong_amount')),
  payer_name         text,
  gateway_reference  text,
  card_number        text CHECK (length(replace(card_number, '*', '')) <= 10),
  card_type          text,
  rrn                text,
  authorization_code text,
  paid_at            timestamptz NOT NULL,
  CHECK ((method = 'card') = (attempt_id IS NOT NULL AND link_id IS NOT NULL)),
  FOREIGN KEY (merchant_id, outlet_id) REFERENCES outlets (merchant_id, id)
);
CREATE INDEX payments_by_time ON payments (merchant_id, paid_at, id);
CREATE INDEX payments_by_link ON payments (link_id);
CREATE UNIQUE INDEX link_is_paid_once ON payments (link_id) WHERE flag IS NULL;

-- What a payment paid of each order, with that order's share of the surcharge.
CREATE TABLE payment_allocations (
  order_id     uuid PRIMARY KEY REFERENCES orders,
  payment_id   uuid NOT NULL REFERENCES payments,
  amount_minor bigint NOT NULL CHECK (amount_minor > 0)
);
CREATE INDEX payment_allocations_by_payment ON payment_allocations (payment_id);

-- The gateway knows a refund by this ID, so sending it again cannot repeat it.
CREATE TABLE refunds (
  id                uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  merchant_id       bigint NOT NULL REFERENCES merchants,
  payment_id        uuid NOT NULL REFERENCES payments,
  order_id          uuid REFERENCES payment_allocations,
  amount_minor      bigint NOT NULL CHECK (amount_minor > 0),
  description       text,
  status            text NOT NULL CHECK (status IN ('PENDING', 'COMPLETED', 'FAILED')),
  failure           text,
  gateway_reference text,
  search_text       text NOT NULL,
  created_at        timestamptz NOT NULL,
  created_by        text NOT NULL,
  finished_at       timestamptz,
  next_check_at     timestamptz,
  CHECK ((status = 'PENDING') = (next_check_at IS NOT NULL))
);
CREATE INDEX refunds_by_time ON refunds (merchant_id, created_at, id);
CREATE INDEX refunds_by_payment ON refunds (payment_id);
CREATE INDEX refunds_due ON refunds (next_check_at) WHERE next_check_at IS NOT NULL;

-- The timelines of links and orders.
CREATE TABLE activities (
  id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  link_id      uuid REFERENCES payment_links,
  order_id     uuid REFERENCES orders,
  type         text NOT NULL,
  at           timestamptz NOT NULL,
  actor_name   text,
  amount_minor bigint,
  currency     text,
  detail       text,
  CHECK (link_id IS NOT NULL OR order_id IS NOT NULL)
);
CREATE INDEX activities_by_link ON activities (link_id);
CREATE INDEX activities_by_order ON activities (order_id);

CREATE TABLE idempotency_keys (
  merchant_id  bigint NOT NULL REFERENCES merchants,
  endpoint     text NOT NULL,
  key          text NOT NULL,
  request_hash text NOT NULL,
  record_ids   uuid[] NOT NULL,
  -- Null for a refund's, which is kept for good.
  expires_at   timestamptz,
  PRIMARY KEY (merchant_id, endpoint, key)
);

-- A chargeback lowers what is left to refund.
CREATE INDEX transactions_charged_back ON transactions (merchant_id, rrn)
  WHERE type IN ('chargeback', 'chargeback_reversal');
`;
