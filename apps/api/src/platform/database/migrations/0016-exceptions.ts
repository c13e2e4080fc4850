export const exceptions = /* sql */ `
CREATE TABLE contract_rates (
  merchant_id bigint NOT NULL REFERENCES merchants,
  id          bigint GENERATED ALWAYS AS IDENTITY,
  -- Null for the default.
  card_type   text CHECK (card_type = upper(card_type)),
  starts_on   date NOT NULL,
  percentage  numeric(6, 4) NOT NULL CHECK (percentage >= 0),
  PRIMARY KEY (merchant_id, id),
  UNIQUE NULLS NOT DISTINCT (merchant_id, card_type, starts_on)
);

-- Exceptions themselves are worked out when they are read. Only what people say of them is kept.
CREATE TABLE exception_resolutions (
  merchant_id   bigint NOT NULL REFERENCES merchants,
  exception_key text NOT NULL,
  note          text NOT NULL,
  search_text   text NOT NULL,
  resolved_by   text NOT NULL,
  resolved_at   timestamptz NOT NULL,
  PRIMARY KEY (merchant_id, exception_key)
);

-- For finding an authorization's settlement, and its reversals.
CREATE INDEX transactions_by_rrn ON transactions (ltrim(rrn, '0'), merchant_id, type);
CREATE INDEX reversals_by_time ON authorizations (merchant_id, occurred_at) WHERE type = 'reversal';
`;
