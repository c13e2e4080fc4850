export const bulkImports = /* sql */ `
CREATE TABLE bulk_imports (
  id             uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  institution_id bigint NOT NULL REFERENCES institutions,
  -- Null for a file of merchants, which is the bank's.
  merchant_id    bigint REFERENCES merchants,
  kind           text NOT NULL CHECK (kind IN ('links', 'products', 'customers', 'merchants')),
  status         text NOT NULL CHECK (status IN ('DRAFT', 'SUBMITTED', 'COMMITTED', 'DISCARDED')),
  file_name      text NOT NULL,
  -- Encrypted, and kept only until the import is committed or discarded.
  sealed_file    bytea,
  -- The uploader's, for payers and owners whose row names none.
  language       text NOT NULL,
  layout         text NOT NULL,
  settings       jsonb NOT NULL,
  summary        jsonb,
  -- Of the rows as understood, so that a file is recognised however it was saved.
  fingerprint    text,
  created_at     timestamptz NOT NULL,
  created_by     uuid NOT NULL REFERENCES users,
  committed_at   timestamptz,
  committed_by   uuid REFERENCES users
);
CREATE INDEX bulk_imports_by_time ON bulk_imports (institution_id, merchant_id, kind, created_at, id);

-- An owner gets a row in "invitations", with its lifetime, only when their turn comes.
CREATE TABLE imported_owners (
  id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  import_id   uuid NOT NULL REFERENCES bulk_imports,
  merchant_id bigint NOT NULL UNIQUE REFERENCES merchants,
  email       text NOT NULL,
  language    text NOT NULL,
  status      text NOT NULL DEFAULT 'waiting' CHECK (status IN ('waiting', 'sent', 'skipped')),
  handled_at  timestamptz
);
CREATE INDEX imported_owners_by_import ON imported_owners (import_id, status);
CREATE INDEX imported_owners_by_turn ON imported_owners (handled_at, id);
`;
