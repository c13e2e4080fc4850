import { sql } from 'kysely';
import { isUuid } from '../../../platform/database/ids';
import { isVisibleTo } from '../../merchants';
import type { CallersBooks } from '../books/books';
import type { LinkDraft, LinkRow } from './stored-link';

// What a file of links is compared with, so that nobody is asked to pay twice.

const visibleLinks = ({ trx, caller, merchant }: CallersBooks) =>
  trx
    .selectFrom('payment_links')
    .selectAll()
    .where('merchant_id', '=', merchant.id)
    .where(isVisibleTo(trx, caller, 'payment_links'));

/** The links that have one of these IDs or tokens, each under both. */
export async function linksNamed(
  books: CallersBooks,
  { ids, tokens }: { ids: string[]; tokens: string[] },
): Promise<Map<string, LinkRow>> {
  const links = await visibleLinks(books)
    .where(sql<boolean>`(id = ANY (${ids.filter(isUuid)}::uuid[]) OR token = ANY (${tokens}))`)
    .execute();
  return new Map(
    links.flatMap((link) => [link.id, link.token ?? link.id].map((name) => [name, link])),
  );
}

export function openLinksTo(books: CallersBooks, payers: Pick<LinkDraft, 'phone' | 'email'>[]) {
  const phones = payers.flatMap(({ phone }) => phone ?? []);
  const emails = payers.flatMap(({ email }) => email ?? []);
  return visibleLinks(books)
    .where('status', '=', 'PENDING')
    .where(sql<boolean>`(phone = ANY (${phones}) OR email = ANY (${emails}))`)
    .execute();
}
