import { INVOICING_RULES, type NewLink } from '@tajir/contracts';
import { addDays, cutTypedCardNumbers, daysBetween, type Language } from '@tajir/domain';
import { fieldRefusal } from '../../../platform/refusal';
import { parsePhone } from '../../identity';
import { chargeAt } from '../books/amounts';
import type { CallersBooks } from '../books/books';
import { checkDayAhead, eligibleCurrency } from '../books/selling-rules';
import { instalmentDays } from './link-schedule';
import { goesByEmail, goesBySms, waysToReach } from './send-link';
import type { LinkDraft } from './stored-link';

/** Gives a field's path in the request. */
type PathOf = (field: keyof NewLink) => string;

function recipientOf({ institution }: CallersBooks, link: NewLink, at: PathOf) {
  const via = link.notificationType ?? waysToReach(link);
  if (goesByEmail(via) && !link.email) throw fieldRefusal(at('email'), 'emailRequired');
  if (goesBySms(via) && !link.phone) throw fieldRefusal(at('phone'), 'phoneRequired');
  if (via === 'none' && (link.type === 'recurring' || link.remindAfterDays)) {
    throw fieldRefusal(at('notificationType'), 'recipientRequired');
  }
  return {
    payer_name: link.payerName,
    email: link.email,
    phone: link.phone && parsePhone(link.phone, institution, at('phone')),
    notification_type: via,
  };
}

function checkReminder({ remindAfterDays }: NewLink, lifeInDays: number, at: PathOf) {
  if (remindAfterDays && remindAfterDays > lifeInDays) {
    throw fieldRefusal(at('remindAfterDays'), 'reminderTooLate');
  }
}

function normalSchedule(books: CallersBooks, link: NewLink, at: PathOf) {
  const { today } = books;
  const expiresOn = link.expiresOn ?? addDays(today, INVOICING_RULES.linkDays);
  checkDayAhead(books, at('expiresOn'), expiresOn);
  checkReminder(link, daysBetween(today, expiresOn), at);
  // Asking for several payments and getting one would go unnoticed.
  if (link.count && link.count > 1) throw fieldRefusal(at('count'), 'onlyForRecurring');
  if (link.startDate) throw fieldRefusal(at('startDate'), 'onlyForRecurring');

  return {
    expires_on: expiresOn,
    reminds_on: link.remindAfterDays ? addDays(today, link.remindAfterDays) : null,
  };
}

function recurringSchedule(books: CallersBooks, link: NewLink, at: PathOf) {
  if (!link.frequency) throw fieldRefusal(at('frequency'), 'frequencyRequired');
  if (!link.count) throw fieldRefusal(at('count'), 'countRequired');
  if (link.expiresOn) throw fieldRefusal(at('expiresOn'), 'notForRecurring');
  checkReminder(link, instalmentDays(link.frequency), at);

  return {
    frequency_days: link.frequency,
    instalment_count: link.count,
    next_instalment_on: checkDayAhead(books, at('startDate'), link.startDate ?? books.today),
  };
}

const withoutCards = (_name: string, value: unknown) =>
  typeof value === 'string' ? cutTypedCardNumbers(value) : value;

function furtherFieldsOf({ furtherFields, paymentMethod }: NewLink) {
  const fields = { ...furtherFields, ...(paymentMethod && { paymentMethod }) };
  if (Object.keys(fields).length === 0) return undefined;
  return JSON.parse(JSON.stringify(fields, withoutCards)) as Record<string, unknown>;
}

/** Checks one link of a request against the merchant's setup and the calendar. */
export function draftLink(
  books: CallersBooks,
  link: NewLink,
  { outletId, language, path }: { outletId: string; language: Language; path: string },
): LinkDraft {
  const at: PathOf = (field) => `${path}.${field}`;
  const currency = eligibleCurrency(books, link.currency, at('currency'));
  const { cancellationDate } = link;
  if (cancellationDate === books.today) throw fieldRefusal(at('cancellationDate'), 'dayNotAhead');

  return {
    outlet_id: outletId,
    type: link.type,
    currency,
    amount_minor: chargeAt(at('amount'), link.amount, currency).toString(),
    description: link.description,
    further_fields: furtherFieldsOf(link),
    language: link.language ?? language,
    ...(link.type === 'normal' ? normalSchedule : recurringSchedule)(books, link, at),
    ...recipientOf(books, link, at),
    remind_after_days: link.remindAfterDays,
    cancels_on: cancellationDate && checkDayAhead(books, at('cancellationDate'), cancellationDate),
    created_by: books.actorName,
    creator_id: books.caller.userId,
  };
}
