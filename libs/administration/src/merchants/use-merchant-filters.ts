import { call } from '@tajir/api-client';
import { fullName, listAll } from '@tajir/auth-session';
import {
  BUSINESS_TYPES,
  managerEndpoints,
  MERCHANT_STATUSES,
  MERCHANT_TYPES,
  merchantsReport,
  NO_MANAGER,
} from '@tajir/contracts';
import { useQuery, useReportWords, type ReportFilter } from '@tajir/data-kit';
import { useMayManage } from './merchant-props';

/** A manager sees only their own merchants, and so has no chip for managers. */
export function useMerchantFilters(): ReportFilter[] {
  const words = useReportWords(merchantsReport);
  const seesAll = useMayManage();
  const { data: managers = [] } = useQuery(seesAll ? 'managers' : null, (signal) =>
    listAll(({ limit, cursor }) =>
      call(managerEndpoints.listManagers, { query: { limit, cursor } }, { signal, silent: true }),
    ),
  );

  const choice = (
    field: 'status' | 'businessType' | 'merchantType',
    values: readonly string[],
  ): ReportFilter => ({
    kind: 'choice',
    field,
    label: words.header(field),
    options: values.map((value) => ({ value, label: words.choice(field, value) })),
  });
  const byManager: ReportFilter = {
    kind: 'choice',
    field: 'relationManagerId',
    label: words.header('relationManager'),
    options: [
      { value: NO_MANAGER, label: words.choice('relationManager', NO_MANAGER) },
      ...managers.map((manager) => ({ value: manager.id, label: fullName(manager) })),
    ],
  };

  return [
    choice('status', MERCHANT_STATUSES),
    ...(seesAll ? [byManager] : []),
    choice('businessType', BUSINESS_TYPES),
    choice('merchantType', MERCHANT_TYPES),
  ];
}
