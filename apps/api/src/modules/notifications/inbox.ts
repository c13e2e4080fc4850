import type { InboxMessage, Page } from '@tajir/contracts';
import { foldForSearch } from '@tajir/domain';
import { sql } from 'kysely';
import { keysetPage, type PageRequest } from '../../platform/database/keyset';
import type { Services } from '../../platform/services';
import { openContent } from './message-content';

/** A phone number may be typed as it is dialled, with spaces and leading zeros. */
function asInRecipient(typed: string): string {
  const text = foldForSearch(typed).replaceAll(' ', '');
  return /^\d+$/.test(text) ? text.replace(/^0+/, '') : text;
}

function linksTo(appUrls: Services['appUrls'], text: string): string[] {
  const addresses = text.match(/https?:\/\/\S+/g) ?? [];
  return addresses.filter((address) =>
    Object.values(appUrls).some((url) => `${address}/`.startsWith(`${url}/`)),
  );
}

/** Every message in the clear, newest first. Only the demo may offer this. */
export async function listInbox(
  { db, secrets, appUrls }: Services,
  { search = '', ...request }: PageRequest & { search?: string },
): Promise<Page<InboxMessage>> {
  const matching = db
    .selectFrom('messages')
    .select(['id', 'recipient', 'content', 'created_at'])
    .where(sql<boolean>`strpos(lower(recipient), ${asInRecipient(search)}) > 0`);
  const order = { sort: '-id', value: sql.ref('id'), id: sql.ref('id') };
  const { data: rows, nextCursor } = await keysetPage(matching, order, request);

  const data = rows.flatMap((row) => {
    const content = row.content && openContent(secrets, row.content);
    if (!content) return [];
    return {
      id: row.id,
      channel: content.channel,
      to: row.recipient,
      subject: content.channel === 'email' ? content.subject : null,
      text: content.text,
      links: linksTo(appUrls, content.text),
      createdAt: row.created_at.toISOString(),
    };
  });
  return { data, nextCursor };
}
