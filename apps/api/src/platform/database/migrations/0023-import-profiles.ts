export const importProfiles = /* sql */ `
CREATE TABLE import_profiles (
  id              uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  institution_id  bigint NOT NULL REFERENCES institutions,
  -- Null for the institution's own.
  merchant_id     bigint REFERENCES merchants,
  kind            text NOT NULL,
  name            text NOT NULL,
  -- The headers of the file that it was made from, and the digest by which they are recognised.
  columns         jsonb NOT NULL,
  signature       text NOT NULL,
  definition      jsonb NOT NULL,
  updated_at      timestamptz NOT NULL
);
CREATE UNIQUE INDEX import_profile_names
  ON import_profiles (institution_id, coalesce(merchant_id, 0), lower(name));

-- All that were kept. They are apart from their import, which holds only the first few.
CREATE TABLE import_problems (
  import_id uuid PRIMARY KEY REFERENCES imports ON DELETE CASCADE,
  problems  jsonb NOT NULL
);

ALTER TABLE imports
  -- Whether its profile is chosen by the file's header, rather than by name.
  ADD is_recognised boolean NOT NULL DEFAULT false,
  -- What the user said of the file, and how it was then read.
  ADD answers       jsonb NOT NULL DEFAULT '{}',
  ADD reading       jsonb,
  -- Whether its upload is still there, to be read again.
  ADD has_upload    boolean NOT NULL DEFAULT false;
CREATE INDEX imports_with_uploads ON imports (status) WHERE has_upload;
`;
