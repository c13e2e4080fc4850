import { INVOICING_RULES, type NewOrder } from '@tajir/contracts';
import {
  addDays,
  exceedsMaxCharge,
  orderTotals,
  subtotalOf,
  zoneClock,
  type OrderTotals,
  type PricedOrder,
  type Rate,
  type RateType,
} from '@tajir/domain';
import { isUuid } from '../../../platform/database/ids';
import { fieldRefusal, notFound } from '../../../platform/refusal';
import { isVisibleTo } from '../../merchants';
import {
  amountRefusal,
  checkDayAhead,
  eligibleCurrency,
  spellAmount,
  type CallersBooks,
} from '../../payments';
import { priceLines } from './order-lines';
import type { OrderRow } from './queries';

export type OrderTerms = Omit<NewOrder, 'merchantId' | 'outletId'>;

async function checkCustomer(books: CallersBooks, outletId: string, id: string): Promise<string> {
  if (!isUuid(id)) throw notFound();
  const customer = await books.trx
    .selectFrom('customers')
    .select(['id', 'outlet_id', 'deleted_at'])
    .where('id', '=', id)
    .where(isVisibleTo(books.trx, books.caller, 'customers'))
    .executeTakeFirstOrThrow(notFound);
  if (customer.outlet_id !== outletId) throw fieldRefusal('customerId', 'ofAnotherOutlet');
  if (customer.deleted_at) throw fieldRefusal('customerId', 'customerDeleted');
  return customer.id;
}

/** Without idle zeros, so that `10.0` is not taken for a change to `10`. */
const rateOf = (type?: RateType | null, value?: string | null): Rate => ({
  type: type ?? 'percentage',
  value: (value ?? '0').replace(/^0+(?=\d)/, '').replace(/\.0+$|(\.\d*[1-9])0+$/, '$1'),
});

function totalsOf(order: PricedOrder): OrderTotals {
  const { currency } = order;
  const totals = orderTotals(order);
  if (!totals.ok) {
    const path = `${totals.field}Value`;
    if (totals.fault !== 'overSubtotal') throw amountRefusal(path, totals.fault, currency);
    throw fieldRefusal(path, 'maximumAmount', spellAmount(subtotalOf(order.lines), currency));
  }

  if (totals.totalMinor <= 0n) throw amountRefusal('total', 'notPositive', currency);
  if ([totals.subtotalMinor, totals.totalMinor].some((sum) => exceedsMaxCharge(sum, currency))) {
    throw amountRefusal('total', 'tooLarge', currency);
  }
  return totals;
}

/** Checks an order's terms and works out its lines and columns. It stores nothing. */
export async function draftOrder(
  books: CallersBooks,
  outletId: string,
  terms: OrderTerms,
  current?: OrderRow,
) {
  const customerId =
    terms.customerId === current?.customer_id
      ? terms.customerId
      : await checkCustomer(books, outletId, terms.customerId);
  if (terms.currency) eligibleCurrency(books, terms.currency, 'currency');
  const { lines, currency } = await priceLines(books, { ...terms, outletId }, current);
  eligibleCurrency(books, currency, 'currency');

  const expiresOn = terms.expiresOn ?? addDays(books.today, INVOICING_RULES.orderDays);
  checkDayAhead(books, 'expiresOn', expiresOn);

  const discount = rateOf(terms.discountType, terms.discountValue);
  const tax = rateOf(terms.taxType, terms.taxValue);
  const totals = totalsOf({
    currency,
    lines: lines.map(({ price_minor, quantity }) => ({
      priceMinor: BigInt(price_minor),
      quantity,
    })),
    discount,
    tax,
  });

  const columns = {
    customer_id: customerId,
    currency,
    discount_type: discount.type,
    discount_value: discount.value,
    tax_type: tax.type,
    tax_value: tax.value,
    subtotal_minor: String(totals.subtotalMinor),
    discount_minor: String(totals.discountMinor),
    tax_minor: String(totals.taxMinor),
    total_minor: String(totals.totalMinor),
    note: terms.note ?? null,
    notification_type: terms.notificationType ?? 'email',
    expires_on: expiresOn,
    expires_at: zoneClock(books.institution.timeZone).startOfDay(addDays(expiresOn, 1)),
  };
  return { columns, lines };
}
