import { transactionEndpoints } from '@tajir/contracts';
import { dayInZone } from '@tajir/domain';

export const dayOf = (instant) => dayInZone(new Date(instant), 'Asia/Baghdad');

export const transactionsOf = (client, body = {}) =>
  client.ok(transactionEndpoints.listMerchantTransactions, {
    body: { merchantId: client.session.merchantId, limit: 1, ...body },
  });
