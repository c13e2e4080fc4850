export const requests = /* sql */ `
-- The account that the merchant is paid into. Only a completed request changes it.
ALTER TABLE merchants ADD iban text;

CREATE TABLE requests (
  id                    uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  number                integer NOT NULL,
  institution_id        bigint NOT NULL,
  merchant_id           bigint NOT NULL,
  -- Null where it concerns the whole merchant.
  outlet_id             bigint,
  terminal_id           bigint REFERENCES terminals,
  type                  text NOT NULL,
  service_type          text,
  status                text NOT NULL
    CHECK (status IN ('PENDING', 'COMPLETED', 'REJECTED', 'CANCELED')),
  message               text NOT NULL,
  -- Whom the bank should call.
  first_name            text NOT NULL,
  last_name             text NOT NULL,
  email                 text NOT NULL,
  phone                 text,
  quantity              integer CHECK (quantity > 0),
  -- A copy of the sale to refund, since its import can be reversed or replaced.
  sale                  jsonb,
  amount_minor          bigint CHECK (amount_minor > 0),
  currency              text,
  iban                  text,
  website               text,
  -- As typed. It is looked up only for the bank's admins.
  claimed_merchant_code text,
  search_text           text NOT NULL,
  -- Whether the bank had the last word.
  is_answered           boolean NOT NULL DEFAULT false,
  created_by            uuid NOT NULL REFERENCES users,
  created_by_name       text NOT NULL,
  created_at            timestamptz NOT NULL,
  updated_by_name       text NOT NULL,
  updated_at            timestamptz NOT NULL,
  -- The first of the two admins that a change of IBAN needs.
  approved_by           uuid REFERENCES users,
  closed_by_name        text,
  closed_at             timestamptz,
  UNIQUE (institution_id, number),
  FOREIGN KEY (institution_id, merchant_id) REFERENCES merchants (institution_id, id),
  FOREIGN KEY (merchant_id, outlet_id) REFERENCES outlets (merchant_id, id),
  CONSTRAINT only_pending_requests_are_open CHECK ((status = 'PENDING') = (closed_at IS NULL)),
  CONSTRAINT requested_amount_has_currency CHECK ((amount_minor IS NULL) = (currency IS NULL)),
  CONSTRAINT iban_changes_name_an_iban CHECK ((type = 'ibanChange') = (iban IS NOT NULL))
);
CREATE INDEX requests_by_status ON requests (institution_id, status, created_at);
CREATE INDEX requests_by_merchant ON requests (merchant_id, created_at);
CREATE UNIQUE INDEX one_open_application ON requests (merchant_id, type)
  WHERE status = 'PENDING' AND type IN ('invoicing', 'ecommerce', 'pos', 'analytics', 'ibanChange');

-- A request's thread: what was written, and what was decided.
CREATE TABLE request_replies (
  id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  request_id  uuid NOT NULL REFERENCES requests,
  kind        text NOT NULL
    CHECK (kind IN ('reply', 'approved', 'completed', 'rejected', 'canceled')),
  is_by_staff boolean NOT NULL,
  author_name text NOT NULL,
  message     text,
  created_at  timestamptz NOT NULL
);
CREATE INDEX replies_by_request ON request_replies (request_id, id);

CREATE TABLE bank_advices (
  request_id uuid PRIMARY KEY REFERENCES requests,
  media_type text NOT NULL,
  sealed     bytea NOT NULL
);
ALTER TABLE bank_advices ALTER sealed SET STORAGE EXTERNAL;
`;
