export const legalTexts = /* sql */ `
-- An institution's own wording. Where it has no row, the default stands.
CREATE TABLE legal_texts (
  institution_id bigint NOT NULL REFERENCES institutions,
  document       text NOT NULL CHECK (document IN ('terms', 'privacy')),
  language       text NOT NULL,
  text           text NOT NULL CHECK (text <> ''),
  updated_at     timestamptz NOT NULL,
  PRIMARY KEY (institution_id, document, language)
);
`;
