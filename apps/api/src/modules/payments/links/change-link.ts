import type { LinkChange } from '@tajir/contracts';
import { fieldRefusal, Refusal } from '../../../platform/refusal';
import { changesBetween } from '../../audit';
import { wireAmount } from '../books/amounts';
import { auditBooks, type Books } from '../books/books';
import { checkDayAhead, requireInvoicing } from '../books/selling-rules';
import { catchUp } from './link-schedule';
import { ordersOfLink } from './order-links';
import { endLink, isOpen, readLink, saveLink, type LinkRow } from './stored-link';

function requireOpen(link: LinkRow) {
  if (!isOpen(link)) throw new Refusal('LINK_NOT_OPEN');
}

async function moveExpiry(books: Books, link: LinkRow, change: LinkChange) {
  const { expiresOn } = change;
  // Clients send a normal link's frequency and count back as the 0 that they were given.
  const misplaced = (['frequency', 'count', 'nextDate'] as const).find((field) => change[field]);
  if (misplaced) throw fieldRefusal(misplaced, 'onlyForRecurring');
  if (!expiresOn || expiresOn === link.expires_on) return link;

  requireOpen(link);
  if ((await ordersOfLink(books.trx, link.id)).length > 0) throw new Refusal('LINK_FOLLOWS_ORDER');
  checkDayAhead(books, 'expiresOn', expiresOn);
  return saveLink(
    books,
    link,
    { expires_on: expiresOn },
    { type: 'rescheduled', detail: expiresOn },
  );
}

async function moveInstalments(books: Books, link: LinkRow, change: LinkChange) {
  const { frequency = link.frequency_days, nextDate = link.next_instalment_on } = change;
  // Clients that set a status send a count with it, which is 0 unless they mean one.
  const isCountMeant = !change.status || change.count !== 0;
  const count = (isCountMeant ? change.count : undefined) ?? link.instalment_count;
  if (change.expiresOn) throw fieldRefusal('expiresOn', 'notForRecurring');

  const isMoved = nextDate !== link.next_instalment_on;
  if (!isMoved && frequency === link.frequency_days && count === link.instalment_count) return link;

  requireOpen(link);
  if (frequency === 0) throw fieldRefusal('frequency', 'frequencyRequired');
  const fewest = Math.max(1, link.instalments_sent);
  if (count < fewest) throw fieldRefusal('count', 'tooSmall', String(fewest));
  if (isMoved && nextDate) checkDayAhead(books, 'nextDate', nextDate);

  const moved = await saveLink(
    books,
    link,
    { frequency_days: frequency, instalment_count: count, next_instalment_on: nextDate },
    { type: 'rescheduled', detail: isMoved && nextDate ? nextDate : undefined },
  );
  return count === link.instalments_sent ? endLink(books, moved, 'COMPLETED') : moved;
}

async function reactivate(books: Books, link: LinkRow) {
  await requireInvoicing(books, link.outlet_id, 'LINKS_NOT_ENABLED');
  // Instalments go on from today, so that a long pause does not end in a burst of them.
  const next = link.next_instalment_on;
  const next_instalment_on = next && next < books.today ? books.today : next;
  return saveLink(books, link, { status: 'PENDING', next_instalment_on }, { type: 'reactivated' });
}

async function setCancellation(books: Books, link: LinkRow, day: string | null) {
  if (day === link.cancels_on) return link;
  requireOpen(link);
  if (day === null)
    return saveLink(books, link, { cancels_on: null }, { type: 'cancellationScheduled' });

  checkDayAhead(books, 'cancellationDate', day);
  if (day === books.today) return endLink(books, link, 'CANCELED');
  return saveLink(books, link, { cancels_on: day }, { type: 'cancellationScheduled', detail: day });
}

async function setStatus(books: Books, link: LinkRow, { status, cancellationDate }: LinkChange) {
  if (!status || status === link.status) return link;

  if (isOpen(link)) {
    if (status === 'PENDING') return reactivate(books, link);
    if (status === 'INACTIVE') return saveLink(books, link, { status }, { type: 'deactivated' });
    if (status === 'CANCELED') return cancellationDate ? link : endLink(books, link, status);
  }
  throw new Refusal('STATUS_NOT_SETTABLE', { values: { from: link.status, to: status } });
}

const termsOf = (link: LinkRow) => ({
  status: link.status,
  expiresOn: link.expires_on,
  frequency: link.frequency_days,
  count: link.instalment_count,
  nextDate: link.next_instalment_on,
  cancellationDate: link.cancels_on,
});

export async function changeLink(books: Books, change: LinkChange): Promise<void> {
  const { id, cancellationDate } = change;
  const before = await catchUp(books, await readLink(books, id));

  let link = await setStatus(books, before, change);
  if (cancellationDate !== undefined && !(link.status === 'CANCELED' && !cancellationDate)) {
    link = await setCancellation(books, link, cancellationDate);
  }
  link = await (link.type === 'normal' ? moveExpiry : moveInstalments)(books, link, change);

  const changed = changesBetween(termsOf(before), termsOf(link));
  if (!changed) return;
  const { currency } = link;
  const amount = wireAmount(link.amount_minor, currency);
  await auditBooks(books, 'link.changed', id, { amount, currency, ...changed });
}
