export const books = /* sql */ `
-- Lines and payouts find each other by batch and day.
CREATE INDEX payouts_by_batch ON payouts (merchant_id, batch_number, payout_date);
CREATE INDEX transactions_by_batch ON transactions (merchant_id, batch_number, settlement_date);
CREATE INDEX daily_totals_by_batch ON daily_totals (merchant_id, batch_number, settlement_date);

-- What the bank owed the merchant as a month began. Every other month's balance follows from it.
CREATE TABLE opening_balances (
  merchant_id  bigint NOT NULL REFERENCES merchants,
  currency     text NOT NULL,
  month        date NOT NULL CHECK (extract(day FROM month) = 1),
  amount_minor bigint NOT NULL,
  entered_by   text NOT NULL,
  entered_at   timestamptz NOT NULL,
  PRIMARY KEY (merchant_id, currency)
);
`;
