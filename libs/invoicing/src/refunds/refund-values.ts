import { CurrentPassword } from '@tajir/auth-session';
import { fault, NewRefund, type Payment } from '@tajir/contracts';
import { parseAmount, readTypedDecimal } from '@tajir/domain';
import * as v from 'valibot';
import { isAboveZero } from '../payments/facts';

/** The server's maximum: for the order where the payment paid it, or else for the whole payment. */
export function refundableOf(payment: Payment, orderId?: string): string {
  return (payment.allocations.find((each) => each.orderId === orderId) ?? payment).refundable;
}

/** The order that a refund is for, where there is no choice to make. */
export function impliedOrderId({ allocations }: Payment, orderId?: string): string | undefined {
  if (allocations.length === 1) return allocations[0]?.orderId;
  if (orderId) return allocations.find((each) => each.orderId === orderId)?.orderId;

  const refundable = allocations.filter((each) => isAboveZero(each.refundable));
  return refundable.length === 1 ? refundable[0]?.orderId : undefined;
}

/** In minor units, if what was typed is an amount in this currency. */
export function typedMinor(typed: string, currency: string): bigint | undefined {
  const parsed = parseAmount(readTypedDecimal(typed) ?? '', currency);
  return parsed.ok ? parsed.minor : undefined;
}

/** Its paths are the request's own, so that the server's faults find their fields. */
export const refundSchema = (payment: Payment) =>
  v.object({
    orderId: v.pipe(
      v.string(),
      v.check((id) => id !== '' || payment.allocations.length === 0, fault('orderRequired')),
    ),
    amount: NewRefund.entries.amount,
    description: NewRefund.entries.description,
    credentials: CurrentPassword,
  });

export type RefundValues = v.InferOutput<ReturnType<typeof refundSchema>>;
