import type { Module } from '../../platform/module';
import { checkAttemptsJob } from './attempts/check-attempt';
import { followCallbackJob } from './attempts/receive-callback';
import { attemptRoutes } from './attempts/routes';
import { purgeIdempotencyKeysJob } from './books/once';
import { linkScheduleJob } from './links/link-schedule';
import { linkRoutes } from './links/routes';
import { refundGauges } from './refunds/refund-gauges';
import { refundRoutes } from './refunds/routes';
import { settleRefundsJob } from './refunds/settle-refund';
import { setupRoutes } from './setup/routes';

export const paymentsModule: Module = {
  routes: [...linkRoutes, ...attemptRoutes, ...refundRoutes, ...setupRoutes],
  jobs: [
    linkScheduleJob,
    checkAttemptsJob,
    followCallbackJob,
    settleRefundsJob,
    purgeIdempotencyKeysJob,
  ],
  gauges: [refundGauges],
};

export { checkAttemptsJob, linkScheduleJob, settleRefundsJob };
export { readPayerLink } from './attempts/payer-link';
export { checkLink, startPayment } from './attempts/start-payment';
export { orderTimeline, recordActivity } from './books/activities';
export { amountRefusal, chargeAt, spellAmount, wireAmount } from './books/amounts';
export { auditBooks, inBooks, type Books, type CallersBooks } from './books/books';
export { onceOne } from './books/once';
export {
  checkDayAhead,
  checkGatewayInPath,
  eligibleCurrency,
  findPlace,
  requireGateway,
  requireInvoicing,
} from './books/selling-rules';
export { DUE_PER_RUN, EVERY_MINUTE, workThrough } from './books/work-through';
export { orderPaid, orderRefunded } from './events';
export { decideSandboxCheckout } from './gateways/sandbox/checkouts';
export { sandboxMovedMoney } from './gateways/sandbox/movements';
export { sandboxRoutes } from './gateways/sandbox/routes';
export { changeLink } from './links/change-link';
export { createLinks, issueLinks } from './links/create-links';
export { findLink, getLink, getLinkDetail } from './links/get-link';
export { draftLink } from './links/link-draft';
export { linkListing } from './links/link-rows';
export {
  cancelOrderLinks,
  issueOrderLink,
  latestLinkOfOrder,
  ordersOfLink,
} from './links/order-links';
export { resendLink } from './links/resend-link';
export { goesByEmail, goesBySms } from './links/send-link';
export { linksNamed, openLinksTo } from './links/similar-links';
export { readSeller } from './books/read-seller';
export { isOpen, readLink, type LinkDraft, type LinkRow } from './links/stored-link';
export { findPayment } from './records/find-payment';
export {
  paymentsOfOrder,
  readPayment,
  toPayment,
  type PaymentRow,
} from './records/payment-records';
export { recordCashPayment } from './records/record-payment';
export { createRefund } from './refunds/create-refund';
export { refundListing } from './refunds/refund-rows';
export { endRefund } from './refunds/end-refund';
