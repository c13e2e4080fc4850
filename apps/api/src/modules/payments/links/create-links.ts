import type { NewLink } from '@tajir/contracts';
import type { Language } from '@tajir/domain';
import type { Caller } from '../../../platform/http/caller';
import type { IdempotencyKey } from '../../../platform/http/idempotency-key';
import { fieldRefusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { wireAmount } from '../books/amounts';
import { auditEach, inBooks, type Books } from '../books/books';
import { once } from '../books/once';
import {
  checkGatewayInPath,
  findPlace,
  requireGateway,
  requireInvoicing,
  type Place,
} from '../books/selling-rules';
import { draftLink } from './link-draft';
import { issueInstalments } from './link-schedule';
import { sendLinks } from './send-link';
import { insertLinks, type LinkDraft } from './stored-link';

interface LinksRequest {
  gateway: string;
  links: NewLink[];
  /** For links that name none. */
  language: Language;
  idempotencyKey?: IdempotencyKey;
}

/** Each link with its outlet. All must be one merchant's, since they are stored as one. */
async function placeLinks({ db }: Services, caller: Caller, links: NewLink[]) {
  const places = new Map<string, Place>();
  const placed: (Place & { link: NewLink; path: string })[] = [];

  for (const [index, link] of links.entries()) {
    const key = JSON.stringify([link.merchantId, link.outletId]);
    const place = places.get(key) ?? (await findPlace(db, caller, link));
    places.set(key, place);
    placed.push({ ...place, link, path: `paymentLinks.${index}` });
  }

  const [first] = placed;
  if (!first) throw fieldRefusal('paymentLinks', 'required');
  const stray = placed.find(({ merchantId }) => merchantId !== first.merchantId);
  if (stray) throw fieldRefusal(`${stray.path}.outletId`, 'outletTaken');
  return { merchantId: first.merchantId, placed };
}

/** Stores the links and sends what is due today. Returns their IDs in the same order. */
export async function issueLinks(books: Books, drafts: LinkDraft[]): Promise<string[]> {
  const links = await insertLinks(books, drafts);
  await auditEach(
    books,
    'link.created',
    links.map(({ id, type, currency, amount_minor }) => ({
      subjectId: id,
      details: { type, currency, amount: wireAmount(amount_minor, currency) },
    })),
  );

  const starting = links.filter((link) => link.next_instalment_on === books.today);
  await sendLinks(
    books,
    links.filter(({ type }) => type === 'normal'),
  );
  await issueInstalments(books, starting, books.today);
  return links.map(({ id }) => id);
}

/** Creates and sends every link, or none. Returns their IDs in the request's order. */
export async function createLinks(
  services: Services,
  caller: Caller,
  { gateway, links, language, idempotencyKey }: LinksRequest,
): Promise<string[]> {
  const { merchantId, placed } = await placeLinks(services, caller, links);
  await checkGatewayInPath(services, merchantId, gateway);

  return inBooks(services, { merchantId, caller }, (books) =>
    once(books, idempotencyKey, async () => {
      for (const outletId of new Set(placed.map((each) => each.outletId))) {
        await requireInvoicing(books, outletId, 'LINKS_NOT_ENABLED');
      }
      await requireGateway(books);

      const drafts = placed.map(({ link, outletId, path }) =>
        draftLink(books, link, { outletId, language, path }),
      );
      return issueLinks(books, drafts);
    }),
  );
}
