export const sandbox = /* sql */ `
-- The books of the demo's gateway. Like a real gateway's, they refer to none of ours.
CREATE TABLE sandbox_checkouts (
  id            uuid PRIMARY KEY,
  merchant_name text NOT NULL,
  description   text NOT NULL,
  currency      text NOT NULL,
  amount_minor  bigint NOT NULL CHECK (amount_minor > 0),
  return_url    text NOT NULL,
  outcome       text CHECK (outcome IN ('approve', 'decline', 'timeOut'))
);

CREATE TABLE sandbox_charges (
  id                 uuid PRIMARY KEY REFERENCES sandbox_checkouts,
  reference          text NOT NULL UNIQUE,
  card_number        text NOT NULL,
  card_type          text NOT NULL,
  rrn                text NOT NULL UNIQUE,
  authorization_code text NOT NULL,
  made_at            timestamptz NOT NULL,
  settled_at         timestamptz
);

CREATE TABLE sandbox_refunds (
  id           uuid PRIMARY KEY,
  charge_id    uuid NOT NULL REFERENCES sandbox_charges,
  reference    text NOT NULL UNIQUE,
  amount_minor bigint NOT NULL CHECK (amount_minor > 0),
  -- Why no money moved. Null for a refund that was made.
  refusal      text,
  made_at      timestamptz NOT NULL,
  settled_at   timestamptz
);
CREATE INDEX sandbox_refunds_by_charge ON sandbox_refunds (charge_id);
`;
