// "created_by" and "updated_by" hold a user's name as it was then. The audit log has the account.
export const orders = /* sql */ `
ALTER TABLE outlets ADD is_invoicing_enabled boolean NOT NULL DEFAULT true;

CREATE TABLE customers (
  id          uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  merchant_id bigint NOT NULL,
  outlet_id   bigint NOT NULL,
  first_name  text NOT NULL,
  last_name   text NOT NULL,
  email       text NOT NULL,
  phone       text NOT NULL,
  country     text NOT NULL,
  city        text NOT NULL,
  street      text NOT NULL,
  building    text NOT NULL,
  floor       text NOT NULL,
  notes       text,
  language    text NOT NULL,
  search_text text NOT NULL,
  created_at  timestamptz NOT NULL,
  created_by  text NOT NULL,
  updated_by  text NOT NULL,
  deleted_at  timestamptz,
  FOREIGN KEY (merchant_id, outlet_id) REFERENCES outlets (merchant_id, id)
);
CREATE INDEX customers_by_time ON customers (merchant_id, created_at, id);

CREATE TABLE products (
  id               uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  merchant_id      bigint NOT NULL,
  outlet_id        bigint NOT NULL,
  sku              text NOT NULL,
  name             text NOT NULL,
  description      text,
  currency         text NOT NULL,
  cost_price_minor bigint NOT NULL CHECK (cost_price_minor >= 0),
  sale_price_minor bigint NOT NULL CHECK (sale_price_minor >= 0),
  stock            bigint NOT NULL CHECK (stock >= 0),
  threshold        integer CHECK (threshold >= 0),
  search_text      text NOT NULL,
  created_at       timestamptz NOT NULL,
  created_by       text NOT NULL,
  updated_by       text NOT NULL,
  deleted_at       timestamptz,
  FOREIGN KEY (merchant_id, outlet_id) REFERENCES outlets (merchant_id, id)
);
CREATE INDEX products_by_time ON products (merchant_id, created_at, id);
CREATE UNIQUE INDEX products_by_sku ON products (outlet_id, lower(sku)) WHERE deleted_at IS NULL;

CREATE TABLE product_images (
  id          uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  merchant_id bigint NOT NULL REFERENCES merchants,
  -- Null from the upload until a product is saved with it.
  product_id  uuid REFERENCES products,
  position    integer NOT NULL DEFAULT 0,
  media_type  text NOT NULL,
  content     bytea NOT NULL,
  created_at  timestamptz NOT NULL
);
ALTER TABLE product_images ALTER content SET STORAGE EXTERNAL;
CREATE INDEX product_images_by_product ON product_images (product_id, position);

CREATE TABLE orders (
  id                uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  merchant_id       bigint NOT NULL,
  outlet_id         bigint NOT NULL,
  number            integer NOT NULL,
  customer_id       uuid NOT NULL REFERENCES customers,
  status            text NOT NULL CHECK (
    status IN ('PENDING', 'PAID', 'PARTIALLY_REFUNDED', 'REFUNDED', 'EXPIRED', 'CANCELED')
  ),
  currency          text NOT NULL,
  discount_type     text NOT NULL CHECK (discount_type IN ('percentage', 'amount')),
  discount_value    numeric NOT NULL,
  tax_type          text NOT NULL CHECK (tax_type IN ('percentage', 'amount')),
  tax_value         numeric NOT NULL,
  subtotal_minor    bigint NOT NULL,
  discount_minor    bigint NOT NULL CHECK (discount_minor BETWEEN 0 AND subtotal_minor),
  tax_minor         bigint NOT NULL CHECK (tax_minor >= 0),
  total_minor       bigint NOT NULL CHECK (total_minor > 0),
  note              text,
  notification_type text NOT NULL CHECK (notification_type IN ('email', 'sms', 'both', 'none')),
  expires_on        date NOT NULL,
  -- The end of that day in the institution's zone.
  expires_at        timestamptz NOT NULL,
  created_at        timestamptz NOT NULL,
  created_by        text NOT NULL,
  updated_by        text NOT NULL,
  deleted_at        timestamptz,
  UNIQUE (merchant_id, number),
  CONSTRAINT total_adds_up CHECK (total_minor = subtotal_minor - discount_minor + tax_minor),
  FOREIGN KEY (merchant_id, outlet_id) REFERENCES outlets (merchant_id, id)
);
CREATE INDEX orders_by_time ON orders (merchant_id, created_at, id);
CREATE INDEX orders_by_customer ON orders (customer_id);
CREATE INDEX orders_to_expire ON orders (expires_at) WHERE status = 'PENDING';

CREATE TABLE order_lines (
  order_id    uuid NOT NULL REFERENCES orders,
  position    integer NOT NULL,
  product_id  uuid NOT NULL REFERENCES products,
  name        text NOT NULL,
  sku         text NOT NULL,
  price_minor bigint NOT NULL,
  quantity    integer NOT NULL CHECK (quantity > 0),
  PRIMARY KEY (order_id, position)
);
`;
