import { refundsReport, type RefundStatus } from '@tajir/contracts';
import { useReportWords } from '@tajir/data-kit';
import { StatusBadge, type StatusTone } from '@tajir/ui-kit';

const TONES: Record<RefundStatus, StatusTone> = {
  PENDING: 'waiting',
  COMPLETED: 'done',
  FAILED: 'failed',
};

export function RefundStatusBadge({ status }: { status: RefundStatus }) {
  const words = useReportWords(refundsReport);
  return <StatusBadge tone={TONES[status]}>{words.choice('status', status)}</StatusBadge>;
}
