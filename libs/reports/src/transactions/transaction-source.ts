import { call, download } from '@tajir/api-client';
import {
  transactionEndpoints as endpoints,
  type Transaction,
  type TransactionColumn,
  type TransactionCriteria,
} from '@tajir/contracts';
import type { ReportSource } from '@tajir/data-kit';

interface TransactionScope {
  env: string;
  merchantId: string;
  outletId?: string;
}

export function transactionSource(
  scope: TransactionScope,
): ReportSource<TransactionColumn, Transaction, TransactionCriteria> {
  const { env, merchantId, outletId } = scope;

  return {
    key: scope,

    loadPage(request, signal) {
      const query = {};
      const body = { ...request, env };
      return outletId === undefined
        ? call(
            endpoints.listMerchantTransactions,
            { query, body: { ...body, merchantId } },
            { signal },
          )
        : call(
            endpoints.listOutletTransactions,
            { query, body: { ...body, outletId } },
            { signal },
          );
    },

    download(criteria, { format, ...layout }) {
      const query = { type: format };
      const body = { ...criteria, ...layout, env };
      return outletId === undefined
        ? download(endpoints.exportMerchantTransactions, { query, body: { ...body, merchantId } })
        : download(endpoints.exportOutletTransactions, { query, body: { ...body, outletId } });
    },
  };
}
