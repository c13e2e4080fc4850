import { Stack, Text } from '@mantine/core';
import { useSession } from '@tajir/auth-session';
import { PAYOUT_STATUSES, payoutCalls, PayoutCriteria, payoutsReport } from '@tajir/contracts';
import { ReportView } from '@tajir/data-kit';
import { useTranslation } from 'react-i18next';
import { reportFor, type ScopedViewProps } from '../scope/report-scope';
import { reportSource } from '../scope/report-source';
import { useReportChips } from '../scope/use-report-chips';
import { PAYOUT_CELLS } from './payout-cells';
import { PayoutDetail } from './payout-detail';

export function PayoutsView({ scope, outletChoices }: ScopedViewProps) {
  const { t } = useTranslation();
  const { isOutletLimited } = useSession();
  const chips = useReportChips(payoutsReport);
  const source = reportSource(payoutsReport, payoutCalls, scope);
  const isByOutlet = isOutletLimited || Boolean(scope.outletId ?? scope.outlets);

  return (
    <Stack gap="sm">
      {isByOutlet && (
        <Text size="sm" c="dimmed">
          {t('payouts.outletsOwn')}
        </Text>
      )}
      <ReportView
        report={reportFor(payoutsReport, scope)}
        schema={PayoutCriteria}
        source={source}
        dates={{ label: t('payouts.date'), defaultPeriod: 'last30Days' }}
        filters={[
          chips.words('status', t('reports.payouts.columns.status'), PAYOUT_STATUSES),
          chips.amount(),
          chips.currency,
          ...chips.outlet(outletChoices),
        ]}
        cells={PAYOUT_CELLS}
        detail={{
          title: t('payouts.detail.title'),
          load: source.loadRecord,
          render: (payout) => <PayoutDetail payout={payout} />,
        }}
        texts={{
          search: t('payouts.search'),
          failed: t('payouts.failed'),
          countRows: (count) => t('payouts.count', { count }),
          ...t('payouts.empty', { returnObjects: true }),
          ...(isByOutlet && t('payouts.outletsEmpty', { returnObjects: true })),
        }}
      />
    </Stack>
  );
}
