import {
  AUTHORIZATION_STATUSES,
  AUTHORIZATION_TYPES,
  authorizationsReport,
  type Authorization,
} from '@tajir/contracts';
import type { RecordDetail } from '@tajir/data-kit';
import { useTranslation } from 'react-i18next';
import { useReportChips } from '../scope/use-report-chips';
import { AUTHORIZATION_CELLS } from './authorization-cells';
import { AuthorizationDetail } from './authorization-detail';

/** What every list of authorizations has, be it a card's or a fuel pump's. */
export function useAuthorizationList(load: RecordDetail<Authorization>['load']) {
  const { t } = useTranslation();
  const chips = useReportChips(authorizationsReport);
  const detail: RecordDetail<Authorization> = {
    title: t('authorizations.detail.title'),
    load,
    render: (authorization) => <AuthorizationDetail authorization={authorization} />,
  };

  return {
    chips: {
      ...chips,
      status: chips.words('status', t('authorizations.filters.status'), AUTHORIZATION_STATUSES),
      type: chips.words('type', t('transactions.filters.type'), AUTHORIZATION_TYPES),
    },
    countRows: (count: number) => t('authorizations.count', { count }),
    view: {
      dates: { label: t('authorizations.filters.date'), defaultPeriod: 'last30Days' } as const,
      cells: AUTHORIZATION_CELLS,
      detail,
    },
  };
}
