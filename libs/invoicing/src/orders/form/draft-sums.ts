import { amountIssue, type FieldIssue, type Surcharge } from '@tajir/contracts';
import {
  orderTotals,
  readTypedDecimal,
  subtotalOf,
  toDecimal,
  type Rate,
  type RateType,
} from '@tajir/domain';
import { formatFigure } from '@tajir/i18n';
import { minorOf, surchargeOn, type OrderSums } from '../order-sums';
import { quantityOf, type OrderValues } from './order-values';

export interface DraftSums extends OrderSums {
  /** Why a discount or a tax is left out of the sums. */
  issues: FieldIssue[];
}

/** Read as far as it has been typed: `12.` is 12 for now, and `1,0` nothing yet. */
function rateOf(type: RateType, typed: string): Rate | undefined {
  const value = readTypedDecimal(typed.replace(/[.,]$/, ''));
  return value === undefined ? undefined : { type, value };
}

/** The sums of an order as it is being typed, by the rule that the server will apply. */
export function sumsOfDraft(values: OrderValues, surcharges: readonly Surcharge[]): DraftSums {
  const { currency } = values;
  const lines = values.items.map((line) => ({
    priceMinor: minorOf(line.price, currency),
    quantity: quantityOf(line),
  }));
  const rates = {
    discount: rateOf(values.discountType, values.discountValue),
    tax: rateOf(values.taxType, values.taxValue),
  };
  const issues: FieldIssue[] = [];

  let totals = orderTotals({ currency, lines, ...rates });
  while (!totals.ok) {
    const path = `${totals.field}Value`;
    if (totals.fault === 'overSubtotal') {
      const subtotal = formatFigure(toDecimal(subtotalOf(lines), currency), currency);
      issues.push({ path, fault: 'maximumAmount', expected: `${subtotal} ${currency}` });
    } else {
      issues.push(amountIssue(path, totals.fault, currency));
    }
    rates[totals.field] = undefined;
    totals = orderTotals({ currency, lines, ...rates });
  }

  const surchargeMinor = surchargeOn(totals.totalMinor, currency, surcharges);
  return { ...totals, ...rates, currency, surchargeMinor, issues };
}
