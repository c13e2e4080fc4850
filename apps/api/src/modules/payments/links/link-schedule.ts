import { INVOICING_RULES } from '@tajir/contracts';
import { addDays, type Day } from '@tajir/domain';
import type { Job } from '../../../platform/jobs/job';
import { recordActivities } from '../books/activities';
import { inBooks, type Books } from '../books/books';
import { mayInvoice } from '../books/selling-rules';
import { DUE_PER_RUN, EVERY_MINUTE, workThrough } from '../books/work-through';
import { sendLink, sendLinks } from './send-link';
import {
  endLink,
  insertLinks,
  isOpen,
  readLink,
  saveLink,
  sendingTime,
  type LinkDraft,
  type LinkRow,
} from './stored-link';

/** An instalment can be paid until the next is due, and at least as long as any link. */
export const instalmentDays = (frequencyDays: number) =>
  Math.max(frequencyDays, INVOICING_RULES.linkDays);

function nextInstalmentOf({ today }: Books, parent: LinkRow): LinkDraft {
  const { id, frequency_days, instalment_count: _count, instalments_sent, ...shared } = parent;
  const { remind_after_days } = shared;
  return {
    ...shared,
    type: 'normal',
    parent_id: id,
    cancels_on: null,
    next_instalment_on: null,
    instalment: instalments_sent + 1,
    expires_on: addDays(today, instalmentDays(frequency_days)),
    reminds_on: remind_after_days ? addDays(today, remind_after_days) : null,
  };
}

/** Sends each recurring link's next instalment, due or not, and gives the links as they then are. */
export async function issueInstalments(
  books: Books,
  parents: LinkRow[],
  dueOn: Day,
): Promise<LinkRow[]> {
  if (parents.length === 0) return [];
  const drafts = parents.map((parent) => nextInstalmentOf(books, parent));
  await sendLinks(books, await insertLinks(books, drafts));
  await recordActivities(
    books,
    drafts.map(({ parent_id, instalment }) => ({
      type: 'instalmentIssued',
      linkId: parent_id,
      detail: String(instalment),
    })),
  );

  const advanced: LinkRow[] = [];
  for (const parent of parents) {
    const link = await saveLink(books, parent, {
      instalments_sent: parent.instalments_sent + 1,
      // From the day that it was due, so that one sent late does not move the rest.
      next_instalment_on: addDays(dueOn, parent.frequency_days),
    });
    const isLast = link.instalments_sent >= link.instalment_count;
    advanced.push(isLast ? await endLink(books, link, 'COMPLETED') : link);
  }
  return advanced;
}

async function issueInstalment(books: Books, parent: LinkRow, dueOn: Day): Promise<LinkRow> {
  const [advanced = parent] = await issueInstalments(books, [parent], dueOn);
  return advanced;
}

/** How the calendar has ended an open link by this day, if it has. */
export function endingBy(
  today: Day,
  { cancels_on, expires_on }: Pick<LinkRow, 'cancels_on' | 'expires_on'>,
) {
  const isCanceled = cancels_on !== null && cancels_on <= today;
  if (isCanceled && (expires_on === null || cancels_on <= expires_on)) return 'CANCELED';
  return expires_on !== null && expires_on < today ? 'EXPIRED' : undefined;
}

/** Ends a link whose time is up, so that nothing is done to it before the job gets there. */
export async function catchUp(books: Books, link: LinkRow): Promise<LinkRow> {
  const ending = isOpen(link) && endingBy(books.today, link);
  return ending ? endLink({ ...books, actorName: null }, link, ending) : link;
}

async function doWhatIsDue(books: Books, linkId: string): Promise<void> {
  const isDue = (day: Day) => sendingTime(books, day) <= books.now;
  let link = await catchUp(books, await readLink(books, linkId));
  if (link.status !== 'PENDING') return;

  if (!(await mayInvoice(books.trx, link.outlet_id))) {
    // What is due waits, a day at a time, until the merchant may invoice again.
    const deferred = (day: Day | null) => (day && isDue(day) ? addDays(books.today, 1) : day);
    await saveLink(books, link, {
      reminds_on: deferred(link.reminds_on),
      next_instalment_on: deferred(link.next_instalment_on),
    });
    return;
  }

  if (link.reminds_on && isDue(link.reminds_on)) {
    await sendLink(books, link, link.notification_type, 'reminded');
    link = await saveLink(books, link, { reminds_on: null });
  }
  while (link.next_instalment_on && isDue(link.next_instalment_on)) {
    link = await issueInstalment(books, link, link.next_instalment_on);
  }
}

/** Expires and cancels links, and sends reminders and instalments. */
export const linkScheduleJob: Job<object> = {
  name: 'run-link-schedules',
  ...EVERY_MINUTE,
  async run(services) {
    const due = await services.db
      .selectFrom('payment_links')
      .select(['id', 'merchant_id as merchantId'])
      .where('next_due_at', '<=', services.now())
      .orderBy('next_due_at')
      .limit(DUE_PER_RUN)
      .execute();
    await workThrough(services, due, (link) =>
      inBooks(services, link, (books) => doWhatIsDue(books, link.id)),
    );
  },
};
