import { Alert, Button, Text } from '@mantine/core';
import { payoutsReport, type Payout } from '@tajir/contracts';
import { FactsSection } from '@tajir/data-kit';
import { useFormat } from '@tajir/i18n';
import { DayText, DetailHeadline, DetailSection, Money } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useReportLink } from '../scope/use-report-link';
import { PayoutAdjustments } from './payout-adjustments';
import { PayoutBreakdown } from './payout-breakdown';
import { PAYOUT_CELLS, PayoutBadge } from './payout-cells';

interface PayoutProps {
  payout: Payout;
}

export function PayoutDetail({ payout }: PayoutProps) {
  const { t } = useTranslation();
  const linkTo = useReportLink(payout.merchantId);
  const { id, amount, currency, status, transactionCount } = payout;
  const facts = { report: payoutsReport, cells: PAYOUT_CELLS, row: payout };

  return (
    <>
      <DetailHeadline status={<PayoutBadge status={status} />}>
        <Money amount={amount} currency={currency} />
      </DetailHeadline>
      <Text size="sm" c="dimmed" mt={4}>
        <DayText value={payout.payoutDate} />
      </Text>
      {status === 'unreconciled' && <DifferenceNotice payout={payout} />}

      <DetailSection title={t('payouts.detail.breakdown')}>
        <PayoutBreakdown payout={payout} />
        {transactionCount > 0 && (
          <Button
            component={Link}
            to={linkTo('/transactions', { period: 'allTime', payoutId: id })}
            variant="default"
            mt="sm"
            fullWidth
          >
            {t('payouts.viewTransactions', { count: transactionCount })}
          </Button>
        )}
      </DetailSection>
      <PayoutAdjustments payout={payout} />
      <FactsSection
        {...facts}
        title={t('payouts.detail.bank')}
        keys={[
          'merchantName',
          'merchantId',
          'outletName',
          'bankName',
          'accountNumber',
          'description',
        ]}
      />
      <FactsSection
        {...facts}
        title={t('payouts.detail.references')}
        keys={['batchNumber', 'reference']}
        isCopyable
      />
    </>
  );
}

function DifferenceNotice({ payout }: PayoutProps) {
  const { t } = useTranslation();
  const { formatMoney } = useFormat();
  const { difference, expectedAmount, currency, batchNumber } = payout;

  const direction = difference.startsWith('-') ? 'short' : 'over';
  return (
    <Alert role="note" color="yellow" p="sm" mt="md">
      {t(`payouts.detail.${batchNumber === null ? 'noBatch' : direction}`, {
        difference: formatMoney(difference.replace('-', ''), currency),
        expected: formatMoney(expectedAmount, currency),
      })}
    </Alert>
  );
}
