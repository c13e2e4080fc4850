import { Text } from '@mantine/core';
import { payoutsReport, type Payout, type PayoutColumn, type PayoutStatus } from '@tajir/contracts';
import { useReportWords, type ReportCells } from '@tajir/data-kit';
import { Identifier, Money, StatusBadge, type StatusTone } from '@tajir/ui-kit';

const STATUS_TONES: Record<PayoutStatus, StatusTone> = {
  reconciled: 'done',
  unreconciled: 'failed',
};

export const PAYOUT_CELLS: ReportCells<PayoutColumn, Payout> = {
  status: ({ status }) => <PayoutBadge status={status} />,
  accountNumber: ({ accountNumber }) => <Identifier value={accountNumber ?? ''} isAccount />,
  difference: ({ status, difference, currency }) => (
    <Text span inherit c={status === 'reconciled' ? 'dimmed' : 'var(--mantine-color-error)'}>
      <Money amount={difference} currency={currency} />
    </Text>
  ),
};

export function PayoutBadge({ status }: { status: PayoutStatus }) {
  const words = useReportWords(payoutsReport);
  return <StatusBadge tone={STATUS_TONES[status]}>{words.choice('status', status)}</StatusBadge>;
}
