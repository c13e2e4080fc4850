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
import { choiceFilter, useQuery, useReportWords, type ReportFilter } from '@tajir/data-kit';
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
    choiceFilter(words, 'status', MERCHANT_STATUSES),
    ...(seesAll ? [byManager] : []),
    choiceFilter(words, 'businessType', BUSINESS_TYPES),
    choiceFilter(words, 'merchantType', MERCHANT_TYPES),
  ];
}
