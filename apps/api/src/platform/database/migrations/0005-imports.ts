export const imports = /* sql */ `
CREATE TABLE imports (
  id              uuid PRIMARY KEY,
  institution_id  bigint NOT NULL REFERENCES institutions,
  -- Null until the file's header has been understood.
  kind            text,
  file_name       text NOT NULL,
  search_text     text NOT NULL,
  -- Null for a file that a command read from its own disk.
  upload_bytes    bigint,
  profile         text NOT NULL,
  merchant_code   text,
  status          text NOT NULL
    CHECK (status IN
      ('READING', 'READY', 'COMMITTING', 'COMMITTED', 'FAILED', 'DISCARDED', 'REVERSED')),
  progress        integer NOT NULL DEFAULT 0,
  -- The table that holds its rows until it ends, and how many were put there.
  staging_table   text,
  staged_rows     integer NOT NULL DEFAULT 0,
  contents        jsonb,
  changes         jsonb,
  -- The import that this one corrects, and how this one was itself undone.
  replaces        jsonb,
  reversal        jsonb,
  -- As codes and details, so that each reader gets them in their own language.
  problems        jsonb NOT NULL DEFAULT '[]',
  problem_count   integer NOT NULL DEFAULT 0,
  created_by      uuid REFERENCES users,
  decided_by      uuid REFERENCES users,
  created_at      timestamptz NOT NULL,
  -- When it took its present status, and when work on it last showed a sign of life.
  status_since    timestamptz NOT NULL,
  touched_at      timestamptz NOT NULL
);
CREATE INDEX imports_by_time ON imports (institution_id, created_at, id);
CREATE INDEX open_imports ON imports (status) WHERE status IN ('READING', 'READY', 'COMMITTING');

-- Encrypted, since a file may hold full card numbers. Chunks arrive before their import exists.
CREATE TABLE upload_chunks (
  import_id  uuid NOT NULL,
  position   integer NOT NULL,
  sealed     bytea NOT NULL,
  created_at timestamptz NOT NULL,
  PRIMARY KEY (import_id, position)
);
ALTER TABLE upload_chunks ALTER sealed SET STORAGE EXTERNAL;

-- For reversing an import.
CREATE INDEX transactions_by_import ON transactions (import_id);
CREATE INDEX adjustments_by_import ON adjustments (import_id);
CREATE INDEX payouts_by_import ON payouts (import_id);
CREATE INDEX redeliveries_by_import ON redeliveries (import_id);
`;
