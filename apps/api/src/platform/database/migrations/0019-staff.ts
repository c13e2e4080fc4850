export const staff = /* sql */ `
-- Invited staff have an account, so that merchants can be assigned to them, but no password yet.
ALTER TABLE users ALTER password_hash DROP NOT NULL;

ALTER TABLE account_tokens
  DROP CONSTRAINT account_tokens_purpose_check,
  ADD CONSTRAINT account_tokens_purpose_check CHECK (
    purpose IN ('verify_email', 'verify_phone', 'reset_code', 'reset_password', 'invitation')
  );

-- Who took it over from the manager who began it.
ALTER TABLE applications ADD handed_to uuid REFERENCES users;
`;
