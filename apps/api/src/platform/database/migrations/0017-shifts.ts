// Times are wall-clock times in the institution's zone, as HH:mm.
export const shifts = /* sql */ `
CREATE TABLE shifts (
  merchant_id bigint NOT NULL REFERENCES merchants,
  start_time  text NOT NULL CHECK (start_time ~ '^([01][0-9]|2[0-3]):[0-5][0-9]$'),
  end_time    text NOT NULL CHECK (end_time ~ '^([01][0-9]|2[0-3]):[0-5][0-9]$'),
  name        text NOT NULL,
  PRIMARY KEY (merchant_id, start_time),
  UNIQUE (merchant_id, name)
);
`;
