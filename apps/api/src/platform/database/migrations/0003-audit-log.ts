export const auditLog = /* sql */ `
CREATE TABLE audit_log (
  id             bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  occurred_at    timestamptz NOT NULL DEFAULT now(),
  action         text NOT NULL,
  institution_id bigint REFERENCES institutions,
  merchant_id    bigint REFERENCES merchants,
  -- Null for a command or a scheduled job. The email is the one that the actor had at the time.
  actor_id       uuid REFERENCES users,
  actor_email    text,
  subject_id     text,
  details        jsonb NOT NULL DEFAULT '{}',
  request_id     text,
  ip_address     text
);
CREATE INDEX audit_log_by_institution ON audit_log (institution_id, occurred_at, id);

CREATE FUNCTION refuse_audit_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'The audit log is append-only';
END
$$;

-- Two, since Citus would fire a trigger that names TRUNCATE for nothing else.
CREATE TRIGGER audit_log_is_append_only BEFORE UPDATE OR DELETE ON audit_log
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_audit_change();
CREATE TRIGGER audit_log_is_not_emptied BEFORE TRUNCATE ON audit_log
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_audit_change();
`;
