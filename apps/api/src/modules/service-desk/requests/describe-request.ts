import type { RequestDetail, RequestReply } from '@tajir/contracts';
import { maskIban } from '@tajir/domain';
import type { Db } from '../../../platform/database/database';
import { callerMay } from '../../../platform/http/authorize';
import type { Caller } from '../../../platform/http/caller';
import type { Services } from '../../../platform/services';
import { invoicingSetupLeft } from './grant-product';
import { readClaim } from './merchant-claim';
import { actionsOn } from './request-rights';
import { findRequest, toRequest } from './request-rows';

async function repliesTo(db: Db, requestId: string): Promise<RequestReply[]> {
  const replies = await db
    .selectFrom('request_replies')
    .select(['id', 'kind', 'is_by_staff as isByStaff', 'author_name as author', 'message'])
    .select('created_at as createdAt')
    .where('request_id', '=', requestId)
    .orderBy('id')
    .execute();
  return replies.map((reply) => ({ ...reply, createdAt: reply.createdAt.toISOString() }));
}

export async function describeRequest(
  services: Services,
  caller: Caller,
  id: string,
): Promise<RequestDetail> {
  const { db } = services;
  const row = await findRequest(db, caller, id);
  const isPending = row.status === 'PENDING';
  const shown = (iban: string | null) =>
    iban && (callerMay(caller, 'advices:read') ? iban : maskIban(iban));
  const showsClaim =
    isPending && row.type === 'addMerchantId' && callerMay(caller, 'requests:grant');
  const showsSetup = row.type === 'invoicing' && (isPending || row.status === 'COMPLETED');

  return {
    ...toRequest(row, caller),
    replies: await repliesTo(db, row.id),
    actions: isPending ? actionsOn(caller, row) : [],
    sale: row.sale,
    iban: shown(row.iban),
    currentIban: isPending && row.iban ? shown(row.merchant_iban) : null,
    claim: showsClaim ? await readClaim(db, row) : null,
    setupLeft: showsSetup ? await invoicingSetupLeft(services, row.merchant_id) : [],
  };
}
