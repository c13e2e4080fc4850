export const announcements = /* sql */ `
-- The notifications that staff write.
CREATE TABLE announcements (
  notification_id bigint PRIMARY KEY REFERENCES notifications,
  institution_id  bigint NOT NULL REFERENCES institutions,
  number          integer NOT NULL,
  name            text NOT NULL,
  title           text NOT NULL,
  message         text NOT NULL,
  -- The author's name as it was then. The audit log has the account.
  created_by      text NOT NULL,
  updated_at      timestamptz NOT NULL,
  search_text     text NOT NULL,
  UNIQUE (institution_id, number)
);

CREATE INDEX notification_audiences_by_notification ON notification_audiences (notification_id);

-- The merchant that the reader was working in, which for a MAIN's owner may be a SUB.
ALTER TABLE notification_reads ADD COLUMN merchant_id bigint REFERENCES merchants;
UPDATE notification_reads SET merchant_id = users.merchant_id FROM users WHERE users.id = user_id;
ALTER TABLE notification_reads ALTER COLUMN merchant_id SET NOT NULL;

ALTER TABLE audit_log ADD COLUMN search_text text NOT NULL DEFAULT '';
CREATE INDEX audit_log_by_merchant ON audit_log (merchant_id, occurred_at, id);
`;
