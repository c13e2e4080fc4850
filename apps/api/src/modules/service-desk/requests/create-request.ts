import {
  isWorkRequest,
  permissionToRequest,
  requestLabel,
  type NewRequest,
} from '@tajir/contracts';
import { cutTypedCardNumbers } from '@tajir/domain';
import { searchTextOf } from '../../../platform/database/conditions';
import { takeTurn } from '../../../platform/database/take-turn';
import { authorize } from '../../../platform/http/authorize';
import type { Caller } from '../../../platform/http/caller';
import { notFound, Refusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { parsePhone } from '../../identity';
import { requestedScope } from '../../merchants';
import { auditBooks, inBooks, type CallersBooks } from '../../payments';
import { particularsOf, type Particulars } from './request-particulars';

/** In turn with the merchant's other requests, so that two cannot share a sale's maximum. */
export async function asMerchant<Result>(
  services: Services,
  caller: Caller,
  merchantCode: string | null | undefined,
  work: (books: CallersBooks) => Promise<Result>,
): Promise<Result> {
  const scope = await requestedScope(services.db, caller, {
    merchantId: merchantCode ?? undefined,
  });
  const [merchant] = scope.merchants;
  if (!merchant) throw notFound();
  return inBooks(services, { merchantId: merchant.id, caller }, work);
}

async function contactOf({ trx, caller }: CallersBooks, request: NewRequest) {
  const user = await trx
    .selectFrom('users')
    .select(['first_name', 'last_name', 'phone'])
    .where('id', '=', caller.userId)
    .executeTakeFirstOrThrow();
  return {
    first_name: request.firstName ?? user.first_name,
    last_name: request.lastName ?? user.last_name,
    email: request.email ?? caller.email,
    phone: request.phone ? parsePhone(request.phone, caller.institution, 'phone') : user.phone,
  };
}

async function refuseIfOpen(books: CallersBooks, request: NewRequest, particulars: Particulars) {
  const open = await books.trx
    .selectFrom('requests')
    .select('number')
    .where('merchant_id', '=', books.merchant.id)
    .where('type', '=', request.requestType)
    .where(
      'claimed_merchant_code',
      'is not distinct from',
      particulars.claimed_merchant_code ?? null,
    )
    .where('status', '=', 'PENDING')
    .executeTakeFirst();
  if (open) {
    throw new Refusal('REQUEST_ALREADY_OPEN', { values: { number: requestLabel(open.number) } });
  }
}

const FIRST_NUMBER = 1001;

/** Numbers run by institution. Its turn is always taken after the merchant's, so none deadlocks. */
async function nextNumber({ trx, institution }: CallersBooks): Promise<number> {
  await takeTurn(trx, `requests ${institution.id}`);
  const { last } = await trx
    .selectFrom('requests')
    .select(({ fn }) => fn.max<number | null>('number').as('last'))
    .where('institution_id', '=', institution.id)
    .executeTakeFirstOrThrow();
  return last === null ? FIRST_NUMBER : last + 1;
}

export async function storeRequest(
  books: CallersBooks,
  request: NewRequest,
  particulars: Particulars,
): Promise<string> {
  const { trx, caller, merchant, actorName, now } = books;
  const { requestType } = request;
  if (!isWorkRequest(requestType)) await refuseIfOpen(books, request, particulars);
  const contact = await contactOf(books, request);
  const message = request.message ? cutTypedCardNumbers(request.message) : requestType;

  const { id, number } = await trx
    .insertInto('requests')
    .values({
      ...particulars,
      ...contact,
      number: await nextNumber(books),
      institution_id: merchant.institution_id,
      merchant_id: merchant.id,
      type: requestType,
      status: 'PENDING',
      message,
      search_text: searchTextOf(message, actorName, contact.email, contact.phone ?? ''),
      created_by: caller.userId,
      created_by_name: actorName,
      created_at: now,
      updated_by_name: actorName,
      updated_at: now,
    })
    .returning(['id', 'number'])
    .executeTakeFirstOrThrow();
  await auditBooks(books, 'request.created', id, {
    number: requestLabel(number),
    requestType,
  });
  return id;
}

export function createRequest(services: Services, caller: Caller, request: NewRequest) {
  authorize(caller, permissionToRequest(request.requestType));
  if (request.fiCode && request.fiCode !== caller.institution.code) throw notFound();

  return asMerchant(services, caller, request.merchantId, async (books) =>
    storeRequest(books, request, await particularsOf(books, request)),
  );
}
