import {
  INVOICING_RULES,
  typedInteger,
  type Customer,
  type NotificationType,
  type Order,
  type OrderLine,
  type Product,
} from '@tajir/contracts';
import { addDays, formatAmount, type Day, type RateType } from '@tajir/domain';
import * as v from 'valibot';

const Quantity = typedInteger(1, INVOICING_RULES.stock);

export interface DraftLine extends Pick<OrderLine, 'itemId' | 'name' | 'sku' | 'price'> {
  /** As typed. */
  quantity: string;
  /** How many the order already holds, which the product's stock no longer counts. */
  held: number;
  /** Absent for a line that came with the order. */
  product?: Product;
}

/** The order form's fields. The contract's schema drops what is only there to be shown. */
export interface OrderValues {
  outletId: string;
  currency: string;
  customerId: string;
  items: DraftLine[];
  discountType: RateType;
  discountValue: string;
  taxType: RateType;
  taxValue: string;
  note: string;
  notificationType: NotificationType;
  expiresOn: string;
}

type Defaults = Pick<OrderValues, 'outletId' | 'currency' | 'notificationType'>;

export function blankValues(defaults: Defaults, today: Day, customer?: Customer): OrderValues {
  return {
    ...defaults,
    outletId: customer?.outletId ?? defaults.outletId,
    customerId: customer?.id ?? '',
    items: [],
    discountType: 'percentage',
    discountValue: '',
    taxType: 'percentage',
    taxValue: '',
    note: '',
    expiresOn: addDays(today, INVOICING_RULES.orderDays),
  };
}

export function valuesOfOrder(order: Order): OrderValues {
  const { outletId, currency, customerId, discountType, taxType, notificationType, expiresOn } =
    order;
  const typed = (type: RateType, value: string) => {
    if (!/[1-9]/.test(value)) return '';
    return type === 'amount' ? formatAmount(value, currency) : value;
  };

  return {
    outletId,
    currency,
    customerId,
    items: order.items.map(({ itemId, name, sku, price, quantity }) => ({
      itemId,
      name,
      sku,
      price,
      quantity: String(quantity),
      held: quantity,
    })),
    discountType,
    discountValue: typed(discountType, order.discountValue),
    taxType,
    taxValue: typed(taxType, order.taxValue),
    note: order.note ?? '',
    notificationType,
    expiresOn,
  };
}

/** Nothing, until what was typed is a quantity. */
export function quantityOf({ quantity }: DraftLine): number {
  const read = v.safeParse(Quantity, quantity);
  return read.success ? read.output : 0;
}

/** One more of a product. If the saved order has it, it keeps the name and price it was sold at. */
export function withProduct(lines: DraftLine[], product: Product, saved: DraftLine[]): DraftLine[] {
  const isIt = ({ itemId }: DraftLine) => itemId === product.id;
  const listed = lines.find(isIt);
  if (listed)
    return lines.with(lines.indexOf(listed), {
      ...listed,
      quantity: String(quantityOf(listed) + 1),
    });

  const { id, name, sku, salePrice } = product;
  const terms = saved.find(isIt) ?? { itemId: id, name, sku, price: salePrice, held: 0 };
  return [...lines, { ...terms, quantity: '1', product }];
}
