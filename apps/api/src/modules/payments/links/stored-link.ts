import { INVOICING_RULES, type ActivityType, type LinkStatus } from '@tajir/contracts';
import { addDays, applyRate, zoneClock, type Day } from '@tajir/domain';
import type { Insertable, Selectable, Updateable } from 'kysely';
import { randomInt } from 'node:crypto';
import { searchTextOf } from '../../../platform/database/conditions';
import { inChunks } from '../../../platform/database/in-chunks';
import type { PaymentLinksTable } from '../../../platform/database/tables/payment-tables';
import type { Services } from '../../../platform/services';
import { recordActivities, recordActivity } from '../books/activities';
import type { Books } from '../books/books';

export type LinkRow = Selectable<PaymentLinksTable>;

export type LinkDraft = Omit<
  Insertable<PaymentLinksTable>,
  'merchant_id' | 'status' | 'token' | 'surcharge_minor' | 'search_text' | 'created_at'
>;

type Schedule = Pick<LinkRow, 'status'> &
  Partial<Pick<LinkRow, 'expires_on' | 'cancels_on' | 'reminds_on' | 'next_instalment_on'>>;

/** Letters and digits only, since messaging apps cut a trailing dash off an address. */
const TOKEN_ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';
/** 130 random bits. */
const TOKEN_LENGTH = 22;

const newToken = () =>
  Array.from({ length: TOKEN_LENGTH }, () => TOKEN_ALPHABET[randomInt(TOKEN_ALPHABET.length)]).join(
    '',
  );

export const payerUrl = ({ appUrls }: Services, token: string) =>
  `${appUrls.merchant}/pay/#/${token}`;

export const portalPathOf = (link: { id: string }) => `/payment-links?open=${link.id}`;

export const isOpen = ({ status }: { status: LinkStatus }) =>
  status === 'PENDING' || status === 'INACTIVE';

export const isPaid = ({ status }: { status: LinkStatus }) =>
  status === 'PAID' || status === 'PARTIALLY_REFUNDED' || status === 'REFUNDED';

export const totalOf = (link: Pick<LinkRow, 'amount_minor' | 'surcharge_minor' | 'currency'>) => ({
  minor: BigInt(link.amount_minor) + BigInt(link.surcharge_minor),
  currency: link.currency,
});

/** When a day's instalments and reminders go: nobody wants to be asked for money at midnight. */
export function sendingTime({ institution }: Books, day: Day): Date {
  const hour = String(INVOICING_RULES.sendingHour).padStart(2, '0');
  return zoneClock(institution.timeZone).toInstant(`${day} ${hour}:00:00`);
}

function nextDueAt(books: Books, link: Schedule): Date | null {
  if (!isOpen(link)) return null;

  const clock = zoneClock(books.institution.timeZone);
  const endings = [link.cancels_on, link.expires_on && addDays(link.expires_on, 1)];
  const sendings = link.status === 'PENDING' ? [link.reminds_on, link.next_instalment_on] : [];
  const moments = [
    ...endings.flatMap((day) => (day ? [clock.startOfDay(day)] : [])),
    ...sendings.flatMap((day) => (day ? [sendingTime(books, day)] : [])),
  ];
  return moments.length > 0 ? new Date(Math.min(...moments.map(Number))) : null;
}

/** Gives the surcharge that holds today for a link. */
async function surchargesOf({ trx, merchant }: Books) {
  const rates = await trx
    .selectFrom('surcharges')
    .select(['currency', 'type', 'value'])
    .where('merchant_id', '=', merchant.id)
    .execute();

  return ({ amount_minor, currency }: LinkDraft): bigint => {
    const rate = rates.find((each) => each.currency === currency);
    if (!rate) return 0n;
    const surcharge = applyRate(rate, BigInt(amount_minor), currency);
    if (!surcharge.ok) throw new Error(`A stored surcharge is not valid: ${surcharge.fault}`);
    return surcharge.minor;
  };
}

function searchTextFor({ description, payer_name, email, phone }: LinkDraft) {
  // With a 0 before each possible end of its country code, so that a local number finds it too.
  const phones = phone ? [phone, ...[2, 3, 4].map((end) => `0${phone.slice(end)}`)] : [];
  return searchTextOf(description ?? '', payer_name ?? '', email ?? '', ...phones);
}

/** Stores PENDING links, and gives them in the same order. They are not yet sent. */
export async function insertLinks(books: Books, drafts: LinkDraft[]): Promise<LinkRow[]> {
  const surchargeOn = await surchargesOf(books);
  const links: LinkRow[] = [];

  await inChunks(drafts, async (chunk) => {
    const rows = chunk.map((draft) => ({
      ...draft,
      merchant_id: books.merchant.id,
      status: 'PENDING' as const,
      token: draft.type === 'normal' ? newToken() : null,
      surcharge_minor: surchargeOn(draft).toString(),
      next_due_at: nextDueAt(books, { ...draft, status: 'PENDING' }),
      search_text: searchTextFor(draft),
      created_at: books.now,
    }));
    links.push(
      ...(await books.trx.insertInto('payment_links').values(rows).returningAll().execute()),
    );
  });
  await recordActivities(
    books,
    links.map(({ id }) => ({ type: 'created', linkId: id })),
  );
  return links;
}

export async function insertLink(books: Books, draft: LinkDraft): Promise<LinkRow> {
  const [link] = await insertLinks(books, [draft]);
  if (!link) throw new Error('The link was not stored');
  return link;
}

export function readLink({ trx }: Books, id: string): Promise<LinkRow> {
  return trx.selectFrom('payment_links').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

/** Every change goes through here, so that the link's next due moment always follows. */
export async function saveLink(
  books: Books,
  link: LinkRow,
  changes: Omit<Updateable<PaymentLinksTable>, 'next_due_at'>,
  activity?: { type: ActivityType; detail?: string },
): Promise<LinkRow> {
  if (activity) await recordActivity(books, { ...activity, linkId: link.id });
  return books.trx
    .updateTable('payment_links')
    .set({ ...changes, next_due_at: nextDueAt(books, { ...link, ...changes }) })
    .where('id', '=', link.id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

const ENDINGS = { CANCELED: 'canceled', EXPIRED: 'expired', COMPLETED: 'completed' } as const;

export function endLink(books: Books, link: LinkRow, status: keyof typeof ENDINGS) {
  const cancels_on = status === 'CANCELED' ? books.today : null;
  const changes = { status, cancels_on, next_instalment_on: null };
  return saveLink(books, link, changes, { type: ENDINGS[status] });
}
