// With the index by RRN, these find a transaction among all merchants' without reading any other.
export const search = /* sql */ `
CREATE INDEX transactions_by_authorization ON transactions (upper(authorization_code), merchant_id);
CREATE INDEX transactions_by_last_four
  ON transactions (right(card_number, 4), occurred_at, merchant_id);
CREATE INDEX transactions_by_reference
  ON transactions (upper(split_part(reference, ' ', 1)), merchant_id);
CREATE INDEX transactions_by_amount ON transactions (abs(amount_minor), merchant_id, occurred_at);
`;
