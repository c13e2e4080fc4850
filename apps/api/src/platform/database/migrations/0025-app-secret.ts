export const appSecret = /* sql */ `
CREATE TABLE app_secret (
  is_only_row boolean PRIMARY KEY DEFAULT true CHECK (is_only_row),
  fingerprint text NOT NULL
);
`;
