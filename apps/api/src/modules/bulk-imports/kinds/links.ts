import { LIMITS, linksReport, NewLink } from '@tajir/contracts';
import { parseAmount, toDecimal } from '@tajir/domain';
import { inChunks } from '../../../platform/database/in-chunks';
import {
  draftLink,
  goesByEmail,
  goesBySms,
  issueLinks,
  linksNamed,
  openLinksTo,
  requireGateway,
  wireAmount,
  type LinkDraft,
  type LinkRow,
} from '../../payments';
import type { BulkRow } from '../reading/bulk-row';
import type { BulkKind, Plan, Verdict, Warning } from './bulk-kind';
import { LINK_FIELDS, type LinkKey } from './link-fields';
import { groupBy, isSameText } from './matching';
import { checkMayInvoice, inShop, outletInWords, outletOf, type Shop } from './shop';

type Row = BulkRow<LinkKey>;

const tokenIn = ({ values }: Row) => values.url?.split('/').at(-1);

const shown = ({ outlets }: Shop, link: LinkDraft) => ({
  payerName: link.payer_name,
  phone: link.phone,
  email: link.email,
  amount: wireAmount(link.amount_minor, link.currency),
  currency: link.currency,
  description: link.description,
  expiresOn: link.expires_on,
  notificationType: link.notification_type,
  language: link.language,
  frequency: link.frequency_days || null,
  count: link.instalment_count || null,
  startDate: link.next_instalment_on,
  remindAfterDays: link.remind_after_days,
  cancellationDate: link.cancels_on,
  outletId: outletInWords(outlets.find(({ id }) => id === link.outlet_id)),
});

/** A file cannot edit a link. An exported row that was changed must not pass for imported. */
function checkIsUnedited(row: Row, link: LinkRow): void {
  const amount = parseAmount(row.values.amount ?? '', link.currency);
  if (amount.ok && amount.minor !== BigInt(link.amount_minor)) row.refuse('amount', 'linkExists');

  const stored = { ...link, payerName: link.payer_name, expiresOn: link.expires_on };
  const fields = ['phone', 'email', 'currency', 'description', 'payerName', 'expiresOn'] as const;
  for (const field of fields) {
    const given = row.values[field];
    if (given && !isSameText(given, stored[field])) row.refuse(field, 'linkExists');
  }
}

/** A sum under the column, with no label, would otherwise become a link. */
function refuseBareAmounts(rows: Row[]): void {
  const bare = rows.filter(({ values: { amount, currency: _, ...others } }) => {
    return amount && Object.keys(others).length === 0;
  });
  if (bare.length === rows.length) return;
  for (const row of bare.filter(({ isSound }) => isSound)) row.refuse('amount', 'onlyAnAmount');
}

function draftOf(shop: Shop, row: Row): LinkDraft | undefined {
  const { status = 'PENDING', frequency, count, type } = row.values;
  if (status !== 'PENDING') return row.refuse('status', 'linkNotPending');

  const outlet = outletOf(shop, row);
  if (outlet) checkMayInvoice(row, outlet);
  const isRecurring = type ? type === 'recurring' : Number(frequency) > 0 || Number(count) > 1;
  const link = row.parse(NewLink, {
    ...row.withDefaults,
    ...(isRecurring && { type: 'recurring', expiresOn: row.values.expiresOn }),
    outletId: outlet?.code,
  });
  if (!outlet || !link || !row.isSound) return undefined;

  const context = { outletId: outlet.id, language: shop.language, path: 'row' };
  return row.attempt(() => draftLink(shop.books, link, context));
}

const askedBy = (link: LinkDraft) => BigInt(link.amount_minor) * BigInt(link.instalment_count ?? 1);

function totalsOf(drafts: LinkDraft[]) {
  return [...groupBy(drafts, ({ currency }) => currency)].map(([currency, links]) => {
    const minor = links.reduce((sum, link) => sum + askedBy(link), 0n);
    return { currency, links: links.length, amount: toDecimal(minor, currency) };
  });
}

const requestOf = ({ phone, email, amount_minor, currency, description }: LinkDraft) =>
  JSON.stringify([phone ?? '', email ?? '', amount_minor, currency, description ?? '']);

/** Asking a payer twice may be meant, so it is only pointed out. */
async function warningsOf(shop: Shop, drafted: { row: number; draft: LinkDraft }[]) {
  const addressed = drafted.filter(({ draft }) => draft.phone ?? draft.email);
  const payers = addressed.map(({ draft }) => draft);
  const open = new Set((await openLinksTo(shop.books, payers)).map(requestOf));
  const requests = [...groupBy(addressed, ({ draft }) => requestOf(draft)).values()];

  const warning = (code: Warning['code'], rows: { row: number }[]): Warning[] =>
    rows[0] ? [{ code, details: { rows: rows.length, row: rows[0].row } }] : [];
  const repeats = requests.flatMap((same) => same.slice(1));
  const alreadyOpen = addressed.filter(({ draft }) => open.has(requestOf(draft)));
  const unsent = drafted.filter(({ draft }) => draft.notification_type === 'none');
  return [
    ...warning('alreadyOpen', alreadyOpen),
    ...warning('repeatedRows', repeats),
    ...warning('notSent', unsent),
  ];
}

async function plan(shop: Shop, rows: Row[]): Promise<Plan> {
  const { books } = shop;
  await requireGateway(books);
  const existing = await linksNamed(books, {
    ids: rows.flatMap(({ values }) => values.linkId ?? []),
    tokens: rows.flatMap((row) => tokenIn(row) ?? []),
  });

  refuseBareAmounts(rows);

  const verdicts: Verdict[] = [];
  const drafted: { row: number; draft: LinkDraft }[] = [];
  for (const row of rows) {
    const link = existing.get(row.values.linkId ?? '') ?? existing.get(tokenIn(row) ?? '');
    if (link) checkIsUnedited(row, link);
    const draft = link ?? draftOf(shop, row);
    if (!draft || !row.isSound) continue;
    const outcome = link ? 'unchanged' : 'new';
    verdicts.push({ row: row.number, outcome, values: shown(shop, draft) });
    if (!link) drafted.push({ row: row.number, draft });
  }

  const drafts = drafted.map(({ draft }) => draft);
  const goingNow = drafts
    .filter(({ next_instalment_on }) => (next_instalment_on ?? books.today) === books.today)
    .map(({ notification_type }) => notification_type);
  return {
    verdicts,
    totals: totalsOf(drafts),
    emails: goingNow.filter(goesByEmail).length,
    texts: goingNow.filter(goesBySms).length,
    warnings: await warningsOf(shop, drafted),
    // A part at a time, so that wording thousands of emails does not hold up other requests.
    store: () => inChunks(drafts, (chunk) => issueLinks(books, chunk)),
  };
}

export const linksKind: BulkKind<LinkKey> = {
  permission: 'invoicing:sell',
  maxRows: LIMITS.bulkRows,
  fields: LINK_FIELDS,
  report: linksReport,
  warnsOfRepeat: true,
  withPlan: inShop('LINKS_NOT_ENABLED', plan),
};
