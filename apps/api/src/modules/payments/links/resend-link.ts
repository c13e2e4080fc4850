import { INVOICING_RULES, type NotificationType } from '@tajir/contracts';
import { enforceLimit } from '../../../platform/rate-limit';
import { Refusal } from '../../../platform/refusal';
import { wireAmount } from '../books/amounts';
import { auditBooks, type Books } from '../books/books';
import { requireInvoicing } from '../books/selling-rules';
import { catchUp } from './link-schedule';
import { goesByEmail, goesBySms, sendLink, waysToReach } from './send-link';
import { readLink } from './stored-link';

/** Without `via`, as it was first sent or, if it was not, to every address that it has. */
export async function resendLink(books: Books, linkId: string, via?: NotificationType) {
  const link = await catchUp(books, await readLink(books, linkId));
  await requireInvoicing(books, link.outlet_id, 'LINKS_NOT_ENABLED');
  if (link.type === 'recurring') throw new Refusal('NOTHING_TO_SEND');
  if (link.status !== 'PENDING') throw new Refusal('LINK_NOT_OPEN');

  const way =
    via ?? (link.notification_type === 'none' ? waysToReach(link) : link.notification_type);
  if (way === 'none' || (goesByEmail(way) && !link.email) || (goesBySms(way) && !link.phone)) {
    throw new Refusal('NO_RECIPIENT');
  }

  const limit = { key: `resend ${link.id}`, hits: INVOICING_RULES.resendsPerHour, seconds: 3600 };
  await enforceLimit(books.trx, books.now, limit, 'RESEND_TOO_SOON');
  await sendLink(books, link, way);

  const { currency } = link;
  const amount = wireAmount(link.amount_minor, currency);
  await auditBooks(books, 'link.resent', link.id, { amount, currency, notificationType: way });
}
