import {
  isBankProduct,
  requestLabel,
  type ReplyKind,
  type RequestAction,
  type RequestChange,
  type RequestStatus,
  type RequestType,
} from '@tajir/contracts';
import { cutTypedCardNumbers } from '@tajir/domain';
import type { Caller } from '../../../platform/http/caller';
import { fieldRefusal, notFound, Refusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { auditBooks, inBooks, type CallersBooks } from '../../payments';
import { grantProduct } from './grant-product';
import { changeIban } from './iban-change';
import { joinFamily } from './merchant-claim';
import { actionsOn, isStaff } from './request-rights';
import { findRequest, type RequestRow } from './request-rows';
import { tellMerchant } from './tell-merchant';

const OUTCOMES = {
  reply: { kind: 'reply', status: 'PENDING', audit: 'request.replied' },
  approve: { kind: 'approved', status: 'PENDING', audit: 'request.approved' },
  complete: { kind: 'completed', status: 'COMPLETED', audit: 'request.completed' },
  reject: { kind: 'rejected', status: 'REJECTED', audit: 'request.rejected' },
  cancel: { kind: 'canceled', status: 'CANCELED', audit: 'request.canceled' },
} as const satisfies Record<
  RequestAction,
  { kind: ReplyKind; status: RequestStatus; audit: string }
>;

const ACTION_FOR = {
  PENDING: 'reply',
  COMPLETED: 'complete',
  REJECTED: 'reject',
  CANCELED: 'cancel',
} as const satisfies Record<RequestStatus, RequestAction>;

/** Those that anyone on a team may make, and that carry no money and grant nothing. */
const REFILABLE_TYPES: RequestType[] = ['newPos', 'posRolls', 'posMaintenance', 'service'];

/** What setting this status comes to, if the caller may. */
function actionFor(caller: Caller, request: RequestRow, status: RequestStatus): RequestAction {
  const allowed = actionsOn(caller, request);
  const action = ACTION_FOR[status];
  if (allowed.includes(action)) return action;

  if (action === 'complete' && allowed.includes('approve')) return 'approve';
  if (action === 'complete' && request.approved_by === caller.userId) {
    throw new Refusal('IBAN_NEEDS_SECOND_ADMIN');
  }
  throw new Refusal('FORBIDDEN');
}

async function refile(books: CallersBooks, request: RequestRow, type: RequestType) {
  if (!isStaff(books.caller)) throw new Refusal('FORBIDDEN');
  if (!REFILABLE_TYPES.includes(request.type) || !REFILABLE_TYPES.includes(type)) {
    throw fieldRefusal('requestType', 'typeIsFixed');
  }
  await books.trx
    .updateTable('requests')
    .set({
      type,
      service_type: type === 'service' ? 'other' : null,
      message: request.message === request.type ? type : request.message,
      updated_by_name: books.actorName,
      updated_at: books.now,
    })
    .where('id', '=', request.id)
    .execute();
  await auditBooks(books, 'request.refiled', request.id, {
    number: requestLabel(request.number),
    before: { requestType: request.type },
    after: { requestType: type },
  });
}

async function fulfil(books: CallersBooks, request: RequestRow): Promise<void> {
  if (isBankProduct(request.type)) await grantProduct(books, request.type, request.outlet_id);
  else if (request.type === 'addMerchantId') await joinFamily(books, request);
  else if (request.iban) await changeIban(books, request.iban);
}

async function act(
  books: CallersBooks,
  request: RequestRow,
  action: RequestAction,
  message: string | null,
): Promise<void> {
  const { trx, caller, actorName, now } = books;
  const { kind, status, audit } = OUTCOMES[action];
  const isByStaff = isStaff(caller);
  const isClosing = status !== 'PENDING';
  if (action === 'complete') await fulfil(books, request);

  await trx
    .updateTable('requests')
    .set({
      status,
      is_answered: isByStaff && action !== 'approve',
      updated_by_name: actorName,
      updated_at: now,
      ...(action === 'approve' && { approved_by: caller.userId }),
      ...(isClosing && { closed_by_name: actorName, closed_at: now }),
    })
    .where('id', '=', request.id)
    .execute();
  await trx
    .insertInto('request_replies')
    .values({
      request_id: request.id,
      kind,
      is_by_staff: isByStaff,
      author_name: actorName,
      message,
      created_at: now,
    })
    .execute();
  await auditBooks(books, audit, request.id, {
    number: requestLabel(request.number),
    ...(isClosing && { before: { status: request.status }, after: { status } }),
    ...(action !== 'reply' && message && { reason: message }),
  });

  if (kind === 'completed' || kind === 'rejected')
    await tellMerchant(books, request, kind, message);
  else if (isByStaff && message) await tellMerchant(books, request, 'reply', message);
}

export async function updateRequest(services: Services, caller: Caller, change: RequestChange) {
  const { id, merchant_id, merchant_code } = await findRequest(services.db, caller, change.id);
  if (change.merchantId && change.merchantId !== merchant_code) throw notFound();

  await inBooks(services, { merchantId: merchant_id, caller }, async (books) => {
    const request = await findRequest(books.trx, caller, id);
    if (request.status !== 'PENDING') throw new Refusal('REQUEST_CLOSED');
    const action = actionFor(caller, request, change.status ?? 'PENDING');
    const type = change.requestType ?? request.type;

    // A client that sends the whole record back with a change has written nothing new.
    const isEcho = change.message === request.message && Boolean(change.requestType);
    const message = change.message && !isEcho ? cutTypedCardNumbers(change.message) : null;
    if (action === 'reject' && !message) throw fieldRefusal('message', 'rejectionNeedsReason');

    if (type !== request.type) await refile(books, request, type);
    if (action !== 'reply' || message) await act(books, { ...request, type }, action, message);
    else if (type === request.type) throw fieldRefusal('message', 'required');
  });
}
