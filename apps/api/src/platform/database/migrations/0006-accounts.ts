export const accounts = /* sql */ `
ALTER TABLE merchants
  -- A SUB merchant's MAIN.
  ADD parent_id bigint CHECK (parent_id <> id),
  ADD FOREIGN KEY (institution_id, parent_id) REFERENCES merchants (institution_id, id);
CREATE INDEX merchants_by_parent ON merchants (parent_id);

ALTER TABLE users
  DROP CONSTRAINT users_email_key,
  ADD search_text         text NOT NULL DEFAULT '',
  ADD language            text NOT NULL DEFAULT 'en',
  ADD email_verified_at   timestamptz,
  ADD phone_verified_at   timestamptz,
  ADD login_attempts_left integer NOT NULL DEFAULT 3,
  ADD locked_until        timestamptz,
  ADD email_attempts_left integer NOT NULL DEFAULT 5,
  ADD last_emailed_at     timestamptz,
  ADD code_attempts_left  integer NOT NULL DEFAULT 3,
  ADD frozen_at           timestamptz,
  ADD reactivated_at      timestamptz,
  -- Encrypted. It counts only once a code has confirmed it.
  ADD two_step_secret     bytea,
  ADD two_step_since      timestamptz,
  -- The 30-second step of the last code accepted, so that none works twice.
  ADD two_step_last_step  integer;

UPDATE users SET
  search_text = lower(first_name || ' ' || last_name),
  email_verified_at = created_at,
  phone_verified_at = CASE WHEN phone IS NOT NULL THEN created_at END;

-- A removed account keeps its row for the records that name it, and frees its email and phone.
CREATE UNIQUE INDEX users_email_in_use ON users (email) WHERE removed_at IS NULL;
CREATE UNIQUE INDEX users_phone_in_use ON users (phone) WHERE removed_at IS NULL;
CREATE INDEX users_by_email ON users (email);
CREATE INDEX users_by_institution ON users (institution_id, created_at, id);

ALTER TABLE sessions
  -- The SUB merchant that a MAIN's owner has switched to.
  ADD merchant_id        bigint REFERENCES merchants,
  ADD is_onboarding_only boolean NOT NULL DEFAULT false;

-- Links and codes that work once. Only a keyed hash of each is kept.
CREATE TABLE account_tokens (
  user_id    uuid NOT NULL REFERENCES users,
  purpose    text NOT NULL
    CHECK (purpose IN ('verify_email', 'verify_phone', 'reset_code', 'reset_password')),
  token_hash text NOT NULL UNIQUE,
  expires_at timestamptz NOT NULL,
  used_at    timestamptz,
  PRIMARY KEY (user_id, purpose)
);

CREATE TABLE recovery_codes (
  user_id   uuid NOT NULL REFERENCES users,
  code_hash text NOT NULL,
  PRIMARY KEY (user_id, code_hash)
);

CREATE TABLE invitations (
  id             uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  institution_id bigint NOT NULL,
  merchant_id    bigint NOT NULL,
  email          text NOT NULL,
  role           text NOT NULL,
  -- Internal IDs, or null for every outlet.
  outlet_ids     text[],
  language       text NOT NULL,
  token_hash     text NOT NULL UNIQUE,
  invited_by     uuid NOT NULL REFERENCES users,
  expires_at     timestamptz NOT NULL,
  accepted_at    timestamptz,
  FOREIGN KEY (institution_id, merchant_id) REFERENCES merchants (institution_id, id)
);
CREATE UNIQUE INDEX open_invitations ON invitations (merchant_id, email) WHERE accepted_at IS NULL;

-- Unlogged: it is written on every public call, and a crash may safely forget it.
CREATE UNLOGGED TABLE rate_counters (
  key       text PRIMARY KEY,
  hits      integer NOT NULL,
  resets_at timestamptz NOT NULL
);
`;
