import {
  NewLink,
  NOTIFICATION_TYPES,
  CalendarDay,
  type NotificationType,
  type LinkType,
} from '@tajir/contracts';
import type { Language } from '@tajir/domain';
import * as v from 'valibot';
import { Count, Frequency } from '../instalment-days';

/** Leaves it to the server, which sends each link to whatever addresses its payer has. */
export const ANY_WAY = 'any';

export interface PayerValues {
  /** Keeps a row's inputs with it when one above is removed. */
  key: string;
  payerName: string;
  email: string;
  phone: string;
}

export interface LinkValues {
  outletId: string;
  type: LinkType;
  amount: string;
  currency: string;
  description: string;
  /** Named as in the request, so that the server's faults find their rows. */
  paymentLinks: PayerValues[];
  notificationType: NotificationType | typeof ANY_WAY;
  language: Language;
  remindAfterDays: string;
  expiresOn: string;
  startDate: string;
  frequency: string;
  count: string;
}

const Payer = v.pick(NewLink, ['payerName', 'email', 'phone']);

const sharedFields = {
  ...v.pick(NewLink, [
    'outletId',
    'amount',
    'currency',
    'description',
    'language',
    'remindAfterDays',
  ]).entries,
  notificationType: v.picklist([ANY_WAY, ...NOTIFICATION_TYPES]),
  paymentLinks: v.array(Payer),
};

/** Reads the form into one link for each payer. The other type's fields are left behind. */
export const LinksToCreate = v.pipe(
  v.variant('type', [
    v.object({ ...sharedFields, type: v.literal('normal'), expiresOn: CalendarDay }),
    v.object({
      ...sharedFields,
      type: v.literal('recurring'),
      startDate: CalendarDay,
      frequency: Frequency,
      count: Count,
    }),
  ]),
  v.transform(({ paymentLinks, notificationType, ...shared }) =>
    paymentLinks.map((payer) => ({
      ...shared,
      ...payer,
      notificationType: notificationType === ANY_WAY ? undefined : notificationType,
    })),
  ),
);

/** The form's field for a path of the request, where every link repeats what the payers share. */
export function fieldOfPath(path: string): string {
  const field = path.replace(/^paymentLinks\.\d+\./, '');
  return field in Payer.entries ? path : field;
}
