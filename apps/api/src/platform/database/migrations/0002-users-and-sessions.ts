export const usersAndSessions = /* sql */ `
CREATE TABLE users (
  id                uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  institution_id    bigint REFERENCES institutions,
  merchant_id       bigint,
  role              text NOT NULL CHECK (role IN (
    'owner', 'manager', 'accountant', 'cashier',
    'relationship_manager', 'representative', 'admin', 'super_admin'
  )),
  email             text NOT NULL CHECK (email = lower(email)),
  phone             text,
  first_name        text NOT NULL,
  last_name         text NOT NULL,
  password_hash     text NOT NULL,
  -- A flag of its own, so that losing the last of one's outlets does not open all the others.
  is_outlet_limited boolean NOT NULL DEFAULT false,
  is_demo           boolean NOT NULL DEFAULT false,
  last_signed_in_at timestamptz,
  blocked_at        timestamptz,
  removed_at        timestamptz,
  created_at        timestamptz NOT NULL DEFAULT now(),
  UNIQUE (email),
  FOREIGN KEY (institution_id, merchant_id) REFERENCES merchants (institution_id, id),
  CONSTRAINT only_super_admins_span_institutions
    CHECK ((institution_id IS NULL) = (role = 'super_admin')),
  CONSTRAINT staff_belong_to_no_merchant
    CHECK (merchant_id IS NULL OR role IN ('owner', 'manager', 'accountant', 'cashier'))
);
CREATE INDEX users_by_merchant ON users (merchant_id);

CREATE TABLE user_outlets (
  user_id   uuid NOT NULL REFERENCES users,
  outlet_id bigint NOT NULL REFERENCES outlets,
  PRIMARY KEY (user_id, outlet_id)
);

-- The merchants of a relationship manager or representative.
CREATE TABLE merchant_assignments (
  user_id     uuid NOT NULL REFERENCES users,
  merchant_id bigint NOT NULL REFERENCES merchants,
  PRIMARY KEY (user_id, merchant_id)
);

CREATE TABLE sessions (
  id             uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  user_id        uuid NOT NULL REFERENCES users,
  -- The user's own, or the one that a super admin has selected.
  institution_id bigint NOT NULL REFERENCES institutions,
  application    text NOT NULL CHECK (application IN ('merchant', 'back-office')),
  device         text,
  ip_address     text,
  created_at     timestamptz NOT NULL,
  last_active_at timestamptz NOT NULL,
  expires_at     timestamptz NOT NULL,
  ended_at       timestamptz
);
CREATE INDEX sessions_by_user ON sessions (user_id);

-- Spent tokens are kept for as long as their session: seeing one again reveals a theft.
CREATE TABLE refresh_tokens (
  token_hash text PRIMARY KEY,
  session_id uuid NOT NULL REFERENCES sessions ON DELETE CASCADE,
  spent_at   timestamptz
);
CREATE INDEX refresh_tokens_by_session ON refresh_tokens (session_id);
`;
