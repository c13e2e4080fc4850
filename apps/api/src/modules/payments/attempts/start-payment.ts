import type { Language } from '@tajir/domain';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { later } from '../../../platform/time';
import { recordActivity } from '../books/activities';
import { inBooks, type Books } from '../books/books';
import { requireGateway } from '../books/selling-rules';
import { readLink, totalOf, type LinkRow } from '../links/stored-link';
import { attempts, checkAttempt, findAttempt, saveAttempt, type AttemptRow } from './check-attempt';
import { askGateway, callbackUrlOf, nextCheckAt, NO_ANSWER, returnUrlOf } from './gateway-calls';
import { ATTEMPT_MINUTES, payerStateOf } from './payer-link';

const WAIT_STEP_MS = 100;
/** A payer has no use for more, and each is a call to the gateway. */
const CHECKED_AT_ONCE = 3;

interface Payer {
  ipAddress: string;
  language?: Language;
}

/** Asks the gateway about those of the link's latest attempts that could still be paid. */
export async function checkLink(services: Services, linkId: string): Promise<void> {
  const watched = await attempts(services.db)
    .where('link_id', '=', linkId)
    .where('redirect_url', 'is not', null)
    .where('next_check_at', 'is not', null)
    .orderBy('created_at', 'desc')
    .limit(CHECKED_AT_ONCE)
    .execute();
  await Promise.all(watched.map((attempt) => checkAttempt(services, attempt)));
}

/** The attempt that another tab has just begun, or else a new one. */
async function claimAttempt(books: Books, linkId: string) {
  const { services, trx, now, today, merchant } = books;
  const link = await readLink(books, linkId);
  if ((await payerStateOf(services, trx, link, today)) !== 'payable') {
    throw new Refusal('LINK_NOT_PAYABLE');
  }

  const { accountId } = await requireGateway(books);
  const startingSince = new Date(now.getTime() - services.config.gateways.timeoutMs);
  const shared = await attempts(trx)
    .where('link_id', '=', linkId)
    .where('status', '=', 'OPEN')
    .where('gateway_account_id', 'is not distinct from', accountId)
    .where('created_at', '>', later(now, { minutes: -ATTEMPT_MINUTES }))
    // One that has gone this long without a page lost its server on the way.
    .where((eb) => eb('redirect_url', 'is not', null).or('created_at', '>', startingSince))
    .executeTakeFirst();
  if (shared) return { attempt: shared, isNew: false, merchantName: merchant.name };

  // Stored first, so that whatever the gateway then does is found by the job.
  const attempt = await trx
    .insertInto('payment_attempts')
    .values({
      merchant_id: merchant.id,
      link_id: linkId,
      gateway_account_id: accountId,
      status: 'OPEN',
      created_at: now,
      next_check_at: nextCheckAt(now, now),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await recordActivity(books, { type: 'attemptStarted', linkId });
  return { attempt, isNew: true, merchantName: merchant.name };
}

async function waitForPage({ db, config }: Services, begun: AttemptRow): Promise<string> {
  const deadline = Date.now() + config.gateways.timeoutMs;
  let attempt: AttemptRow | undefined = begun;
  while (attempt?.status === 'OPEN' && Date.now() < deadline) {
    if (attempt.redirect_url) return attempt.redirect_url;
    await sleep(WAIT_STEP_MS);
    attempt = await findAttempt(db, attempt.id);
  }
  throw new Refusal('GATEWAY_UNAVAILABLE');
}

/** The payer never got the page, so nothing can be paid on it. */
function abandon(services: Services, { id, merchant_id, link_id }: AttemptRow) {
  return inBooks(services, { merchantId: merchant_id }, async (books) => {
    const failure = 'gatewayError';
    await saveAttempt(books.trx, id, { status: 'FAILED', failure, next_check_at: null });
    await recordActivity(books, { type: 'attemptFailed', linkId: link_id, detail: failure });
  });
}

/** The address of the gateway's page. Two tabs get the same one, and so make one charge. */
export async function startPayment(
  services: Services,
  link: LinkRow,
  payer: Payer,
): Promise<string> {
  await checkLink(services, link.id);
  const { attempt, isNew, merchantName } = await inBooks(
    services,
    { merchantId: link.merchant_id },
    (books) => claimAttempt(books, link.id),
  );
  if (!isNew) return waitForPage(services, attempt);

  const { id } = attempt;
  const page = await askGateway(services, attempt.gateway_account_id, (gateway) =>
    gateway.startPayment({
      id,
      amount: totalOf(link),
      description: link.description ?? merchantName,
      merchantName,
      payerName: link.payer_name,
      payerIpAddress: payer.ipAddress,
      language: payer.language ?? link.language,
      returnUrl: returnUrlOf(services, id),
      callbackUrl: callbackUrlOf(services, id),
    }),
  );
  if (page === NO_ANSWER) {
    await abandon(services, attempt);
    throw new Refusal('GATEWAY_UNAVAILABLE');
  }

  const { redirectUrl, gatewayReference } = page;
  await saveAttempt(services.db, id, {
    redirect_url: redirectUrl,
    gateway_reference: gatewayReference,
  });
  return redirectUrl;
}
