export const messages = /* sql */ `
CREATE TABLE messages (
  id             bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  institution_id bigint NOT NULL REFERENCES institutions,
  channel        text NOT NULL CHECK (channel IN ('email', 'sms')),
  recipient      text NOT NULL,
  -- Encrypted, since it holds links and codes, and wiped once the message is done with.
  content        bytea,
  status         text NOT NULL CHECK (status IN ('QUEUED', 'SENT', 'REFUSED', 'EXPIRED', 'HELD')),
  attempts       integer NOT NULL DEFAULT 0,
  last_failure   text,
  created_at     timestamptz NOT NULL,
  expires_at     timestamptz NOT NULL,
  finished_at    timestamptz,
  CHECK (status <> 'QUEUED' OR content IS NOT NULL)
);
CREATE INDEX messages_waiting ON messages (channel, created_at) WHERE status = 'QUEUED';
`;
