import type { PayerPage, PayerState } from '@tajir/contracts';
import { dayInZone, type Day } from '@tajir/domain';
import type { Db } from '../../../platform/database/database';
import { idsOf } from '../../../platform/database/ids';
import { notFound } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { later } from '../../../platform/time';
import { gatewayOf } from '../../identity';
import { wireAmount } from '../books/amounts';
import { readSeller } from '../books/read-seller';
import { mayInvoice } from '../books/selling-rules';
import { endingBy } from '../links/link-schedule';
import { ordersOfLink } from '../links/order-links';
import { isOpen, isPaid, payerUrl, totalOf, type LinkRow } from '../links/stored-link';
import { paymentsOfLink } from '../records/payment-records';

/** How long a gateway's page is taken to stay usable. */
export const ATTEMPT_MINUTES = 10;

export function findLinkByToken(db: Db, token: string): Promise<LinkRow> {
  return db
    .selectFrom('payment_links')
    .selectAll()
    .where('token', '=', token)
    .executeTakeFirstOrThrow(notFound);
}

export async function payerStateOf(
  services: Services,
  db: Db,
  link: LinkRow,
  today: Day,
): Promise<PayerState> {
  if (isPaid(link)) return 'paid';
  const status = (isOpen(link) && endingBy(today, link)) || link.status;
  if (status === 'EXPIRED') return 'expired';
  if (status === 'CANCELED') return 'canceled';

  const canTakePayments =
    (await mayInvoice(db, link.outlet_id)) && (await gatewayOf(services, db, link.merchant_id));
  return status === 'PENDING' && canTakePayments ? 'payable' : 'unavailable';
}

async function lastAttemptOf(
  { db, now }: Services,
  linkId: string,
): Promise<PayerPage['lastAttempt']> {
  const attempt = await db
    .selectFrom('payment_attempts as attempt')
    .leftJoin('payments', 'payments.attempt_id', 'attempt.id')
    .select(['attempt.status', 'attempt.failure', 'attempt.created_at', 'payments.flag'])
    .where('attempt.link_id', '=', linkId)
    // Money that was taken for nothing is news, whichever try took it.
    .orderBy((eb) => eb('payments.flag', 'is not', null), 'desc')
    .orderBy('attempt.created_at', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!attempt) return null;

  const { status, failure, flag } = attempt;
  if (status === 'PAID') return { outcome: flag ? 'flagged' : 'paid', failure };
  const isRecent = now() < later(attempt.created_at, { hours: 1 });
  return isRecent ? { outcome: status === 'OPEN' ? 'open' : 'failed', failure } : null;
}

async function instalmentOf(db: Db, { parent_id, instalment }: LinkRow) {
  if (!parent_id || !instalment) return null;
  const { count } = await db
    .selectFrom('payment_links')
    .select('instalment_count as count')
    .where('id', '=', parent_id)
    .executeTakeFirstOrThrow();
  return { number: instalment, count };
}

/** The payer's page but for its orders, with what is needed to add those and to draw documents. */
export async function readPayerLink(services: Services, token: string) {
  const { db } = services;
  const link = await findLinkByToken(db, token);
  const { seller, institution } = await readSeller(db, link.outlet_id);
  const today = dayInZone(services.now(), institution.timeZone);
  const payment = (await paymentsOfLink(db, link.id)).find(({ flag }) => !flag);
  const { currency } = link;

  const page: Omit<PayerPage, 'orders'> = {
    state: await payerStateOf(services, db, link, today),
    language: link.language,
    ...seller,
    institution,
    description: link.description,
    payerName: link.payer_name,
    instalment: await instalmentOf(db, link),
    currency,
    amount: wireAmount(link.amount_minor, currency),
    surcharge: wireAmount(link.surcharge_minor, currency),
    total: wireAmount(totalOf(link).minor, currency),
    expiresOn: link.expires_on ?? today,
    lastAttempt: await lastAttemptOf(services, link.id),
    payment: payment ? { ...payment, reference: payment.id } : null,
  };
  const orderIds = idsOf(await ordersOfLink(db, link.id));
  return { page, link, url: payerUrl(services, token), institution, payment, orderIds };
}
