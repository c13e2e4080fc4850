export const merchantRecords = /* sql */ `
-- An application stays as it was reviewed. The merchant starts from it, and is edited from then on.
ALTER TABLE merchants
  ADD first_name text,
  ADD father_name text,
  ADD last_name text,
  ADD business_industry text,
  ADD business_email text,
  ADD business_phone text,
  ADD business_country text,
  ADD business_currency text,
  ADD block_reason text;

UPDATE merchants SET
  first_name = profile ->> 'firstName',
  father_name = profile ->> 'fatherName',
  last_name = profile ->> 'lastName',
  business_industry = profile ->> 'businessIndustry',
  business_email = profile ->> 'businessEmail',
  business_phone = profile ->> 'businessPhoneNumber'
FROM applications WHERE applications.merchant_id = merchants.id;

CREATE TABLE merchant_documents (
  id          uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  position    bigint GENERATED ALWAYS AS IDENTITY,
  merchant_id bigint NOT NULL REFERENCES merchants,
  kind        text NOT NULL,
  file_name   text NOT NULL,
  media_type  text NOT NULL,
  bytes       integer NOT NULL,
  sealed      bytea NOT NULL,
  uploaded_at timestamptz NOT NULL
);
ALTER TABLE merchant_documents ALTER sealed SET STORAGE EXTERNAL;
CREATE INDEX documents_by_merchant ON merchant_documents (merchant_id);

INSERT INTO merchant_documents (merchant_id, kind, file_name, media_type, bytes, sealed, uploaded_at)
SELECT merchant_id, kind, file_name, media_type, bytes, sealed, uploaded_at
FROM application_documents JOIN applications ON applications.id = application_id
WHERE merchant_id IS NOT NULL ORDER BY position;

CREATE INDEX assignments_of_merchant ON merchant_assignments (merchant_id);
`;
