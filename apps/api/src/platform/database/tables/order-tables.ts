import type { NotificationType, OrderStatus } from '@tajir/contracts';
import type { Language, RateType } from '@tajir/domain';
import type { Generated } from 'kysely';

/** What customers, products and orders have in common. */
interface OutletRecord {
  id: Generated<string>;
  merchant_id: string;
  outlet_id: string;
  created_at: Date;
  created_by: string;
  updated_by: string;
  deleted_at: Date | null;
}

export interface CustomersTable extends OutletRecord {
  first_name: string;
  last_name: string;
  email: string;
  phone: string;
  country: string;
  city: string;
  street: string;
  building: string;
  floor: string;
  notes: string | null;
  language: Language;
  search_text: string;
}

export interface ProductsTable extends OutletRecord {
  sku: string;
  name: string;
  description: string | null;
  currency: string;
  cost_price_minor: string;
  sale_price_minor: string;
  stock: string;
  threshold: number | null;
  search_text: string;
}

interface ProductImagesTable {
  id: Generated<string>;
  merchant_id: string;
  product_id: string | null;
  position: Generated<number>;
  media_type: string;
  content: Uint8Array;
  created_at: Date;
}

export interface OrdersTable extends OutletRecord {
  number: number;
  customer_id: string;
  status: OrderStatus;
  currency: string;
  discount_type: RateType;
  discount_value: string;
  tax_type: RateType;
  tax_value: string;
  subtotal_minor: string;
  discount_minor: string;
  tax_minor: string;
  total_minor: string;
  note: string | null;
  notification_type: NotificationType;
  expires_on: string;
  expires_at: Date;
}

export interface OrderLinesTable {
  order_id: string;
  position: number;
  product_id: string;
  name: string;
  sku: string;
  price_minor: string;
  quantity: number;
}

export interface OrderTables {
  customers: CustomersTable;
  products: ProductsTable;
  product_images: ProductImagesTable;
  orders: OrdersTable;
  order_lines: OrderLinesTable;
}
