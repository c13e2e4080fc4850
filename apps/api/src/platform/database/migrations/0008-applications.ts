export const applications = /* sql */ `
ALTER TABLE institutions
  ADD holidays text[] NOT NULL DEFAULT '{}',
  -- Whether the admin who approved an application is barred from validating it.
  ADD needs_second_admin boolean NOT NULL DEFAULT true;

CREATE TABLE applications (
  id                   uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  number               bigint GENERATED ALWAYS AS IDENTITY (START WITH 1001),
  institution_id       bigint NOT NULL REFERENCES institutions,
  -- Null where staff entered it for someone who has no account yet.
  applicant_id         uuid UNIQUE REFERENCES users,
  created_by           uuid NOT NULL REFERENCES users,
  status               text NOT NULL
    CHECK (status IN ('DRAFT', 'PENDING', 'APPROVED', 'REJECTED', 'VALIDATED')),
  -- One document rather than columns, since a draft holds whatever has been typed so far.
  profile              jsonb NOT NULL,
  search_text          text NOT NULL,
  is_without_documents boolean NOT NULL DEFAULT false,
  rejection_reason     text,
  approved_by          uuid REFERENCES users,
  validated_by         uuid REFERENCES users,
  merchant_id          bigint UNIQUE,
  setup                jsonb,
  created_at           timestamptz NOT NULL,
  applied_at           timestamptz,
  due_on               date,
  FOREIGN KEY (institution_id, merchant_id) REFERENCES merchants (institution_id, id),
  CONSTRAINT submitted_applications_are_due CHECK ((status = 'DRAFT') = (due_on IS NULL)),
  CONSTRAINT rejections_have_a_reason CHECK ((status = 'REJECTED') = (rejection_reason IS NOT NULL)),
  CONSTRAINT validation_makes_a_merchant CHECK ((status = 'VALIDATED') = (merchant_id IS NOT NULL))
);
CREATE INDEX applications_by_status ON applications (institution_id, status, due_on);

CREATE TABLE application_documents (
  id              uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  position        bigint GENERATED ALWAYS AS IDENTITY,
  application_id  uuid NOT NULL REFERENCES applications ON DELETE CASCADE,
  kind            text NOT NULL,
  shareholder_key text,
  issued_on       date,
  file_name       text NOT NULL,
  media_type      text NOT NULL,
  bytes           integer NOT NULL,
  sealed          bytea NOT NULL,
  verdict         text CHECK (verdict IN ('ACCEPTED', 'REJECTED')),
  verdict_note    text,
  uploaded_at     timestamptz NOT NULL
);
ALTER TABLE application_documents ALTER sealed SET STORAGE EXTERNAL;
CREATE INDEX documents_by_application ON application_documents (application_id);

CREATE TABLE application_events (
  id             bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  application_id uuid NOT NULL REFERENCES applications ON DELETE CASCADE,
  type           text NOT NULL,
  actor_email    text NOT NULL,
  document_kind  text,
  note           text,
  created_at     timestamptz NOT NULL
);
CREATE INDEX events_by_application ON application_events (application_id);
`;
