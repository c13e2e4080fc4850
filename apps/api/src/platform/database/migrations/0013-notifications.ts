export const notifications = /* sql */ `
CREATE TABLE notifications (
  id               bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  institution_id   bigint NOT NULL REFERENCES institutions,
  kind             text NOT NULL,
  -- What the kind's words are filled with.
  facts            jsonb NOT NULL,
  path             text,
  -- If not, its audience is listed.
  is_all_merchants boolean NOT NULL DEFAULT false,
  created_at       timestamptz NOT NULL
);
CREATE INDEX notifications_for_all ON notifications (institution_id, id) WHERE is_all_merchants;

CREATE TABLE notification_audiences (
  merchant_id     bigint NOT NULL REFERENCES merchants,
  notification_id bigint NOT NULL REFERENCES notifications,
  -- Null where it concerns the whole merchant.
  outlet_id       bigint,
  PRIMARY KEY (merchant_id, notification_id),
  FOREIGN KEY (merchant_id, outlet_id) REFERENCES outlets (merchant_id, id)
);

CREATE TABLE notification_reads (
  notification_id bigint NOT NULL REFERENCES notifications,
  user_id         uuid NOT NULL REFERENCES users,
  read_at         timestamptz NOT NULL,
  PRIMARY KEY (notification_id, user_id)
);
`;
