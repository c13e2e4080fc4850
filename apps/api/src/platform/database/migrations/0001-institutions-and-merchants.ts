export const institutionsAndMerchants = /* sql */ `
CREATE TABLE institutions (
  id               bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  code             text NOT NULL UNIQUE,
  env              text NOT NULL UNIQUE,
  name             text NOT NULL,
  time_zone        text NOT NULL DEFAULT 'Asia/Baghdad',
  weekend          integer[] NOT NULL DEFAULT '{5,6}' CHECK (weekend <@ '{0,1,2,3,4,5,6}'),
  default_currency text NOT NULL DEFAULT 'IQD',
  phone_prefix     text NOT NULL DEFAULT '+964',
  support_phone    text,
  logo_url         text,
  colour           text CHECK (colour ~ '^#[0-9a-f]{6}$'),
  created_at       timestamptz NOT NULL DEFAULT now()
);

-- In this table and the next two, "code" is the processor's ID, unique within an institution.
CREATE TABLE merchants (
  id                        bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  institution_id            bigint NOT NULL REFERENCES institutions,
  code                      text NOT NULL,
  name                      text NOT NULL,
  search_text               text NOT NULL,
  business_type             text
    CHECK (business_type IN ('corporate', 'proprietorship', 'individual', 'ngo')),
  group_code                text,
  eligible_currencies       text[] NOT NULL DEFAULT '{}',
  is_gas_station            boolean NOT NULL DEFAULT false,
  is_invoicing_enabled      boolean NOT NULL DEFAULT false,
  is_refund_enabled         boolean NOT NULL DEFAULT false,
  is_merged_payment_enabled boolean NOT NULL DEFAULT false,
  is_analytics_enabled      boolean NOT NULL DEFAULT false,
  is_ecommerce_enabled      boolean NOT NULL DEFAULT false,
  is_pos_enabled            boolean NOT NULL DEFAULT false,
  -- Null while the merchant is known only from a feed.
  validated_at              timestamptz,
  blocked_at                timestamptz,
  created_at                timestamptz NOT NULL DEFAULT now(),
  UNIQUE (institution_id, code),
  UNIQUE (institution_id, id)
);

CREATE TABLE outlets (
  id             bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  institution_id bigint NOT NULL,
  merchant_id    bigint NOT NULL,
  code           text NOT NULL,
  name           text NOT NULL,
  search_text    text NOT NULL,
  created_at     timestamptz NOT NULL DEFAULT now(),
  UNIQUE (institution_id, code),
  UNIQUE (merchant_id, id),
  FOREIGN KEY (institution_id, merchant_id) REFERENCES merchants (institution_id, id)
);

-- Where each terminal stands now. A transaction remembers the outlet that it was made in.
CREATE TABLE terminals (
  id             bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  institution_id bigint NOT NULL,
  merchant_id    bigint NOT NULL,
  outlet_id      bigint,
  code           text NOT NULL,
  name           text NOT NULL,
  search_text    text NOT NULL,
  -- Its latest transaction, so that a late file does not move it back.
  last_used_at   timestamptz,
  created_at     timestamptz NOT NULL DEFAULT now(),
  UNIQUE (institution_id, code),
  FOREIGN KEY (institution_id, merchant_id) REFERENCES merchants (institution_id, id),
  FOREIGN KEY (merchant_id, outlet_id) REFERENCES outlets (merchant_id, id)
);
CREATE INDEX terminals_by_outlet ON terminals (merchant_id, outlet_id);
`;
