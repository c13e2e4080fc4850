import type { GatewayFault, PaymentFailure } from '@tajir/contracts';
import type { Language } from '@tajir/domain';
import type { Callback } from '../../../platform/http/route';

export interface Money {
  minor: bigint;
  currency: string;
}

/** How a gateway knows a payment or a refund: by our ID, and by its own once it has given one. */
export interface GatewayHandle {
  id: string;
  gatewayReference: string | null;
}

export interface PaymentRequest {
  id: string;
  amount: Money;
  description: string;
  merchantName: string;
  payerName: string | null;
  payerIpAddress: string;
  language: Language;
  /** Where the payer comes back to, whatever the outcome. */
  returnUrl: string;
  callbackUrl: string;
}

export interface Charge {
  /** What was really taken. */
  amount: Money;
  gatewayReference: string | null;
  /** At most the first six and last four digits. */
  cardNumber: string | null;
  cardType: string | null;
  rrn: string | null;
  authorizationCode: string | null;
}

export type PaymentState =
  /** The payer has not finished, or has not begun. */
  | { state: 'open' }
  /** Unless it is final, the payer may still try again on the gateway's page. */
  | { state: 'failed'; failure: PaymentFailure; isFinal: boolean }
  | { state: 'paid'; charge: Charge };

export interface RefundRequest {
  id: string;
  payment: GatewayHandle;
  amount: Money;
  description: string | null;
  callbackUrl: string;
}

export type RefundState =
  | { state: 'pending' }
  | { state: 'completed'; gatewayReference: string | null }
  /** Only where it is certain that no money has moved, or will, under this ID. */
  | { state: 'failed'; reason: string };

/** The gateway gave no usable answer, so what was asked may or may not have happened. */
export class GatewayFailure extends Error {
  constructor(
    message: string,
    readonly fault: GatewayFault = 'unexpectedAnswer',
  ) {
    super(message);
  }
}

/** One merchant's account at one gateway. Every call may throw a `GatewayFailure`. */
export interface Gateway {
  startPayment(
    request: PaymentRequest,
  ): Promise<{ redirectUrl: string; gatewayReference: string | null }>;
  getPayment(payment: GatewayHandle): Promise<PaymentState>;
  /** Safe to repeat: a gateway acts once on each ID. */
  refund(request: RefundRequest): Promise<RefundState>;
  /** Nothing, if the gateway has never heard of it. */
  getRefund(request: RefundRequest): Promise<RefundState | undefined>;
  /** False if the account has a secret for callbacks, and this one does not prove it. */
  isAuthentic(callback: Callback): boolean;
}
