import { linksReport, type LinkStatus } from '@tajir/contracts';
import { useReportWords } from '@tajir/data-kit';
import { StatusBadge, type StatusTone } from '@tajir/ui-kit';

const TONES: Record<LinkStatus, StatusTone> = {
  PENDING: 'waiting',
  INACTIVE: 'ended',
  PAID: 'done',
  PARTIALLY_REFUNDED: 'neutral',
  REFUNDED: 'ended',
  EXPIRED: 'ended',
  CANCELED: 'ended',
  COMPLETED: 'done',
};

export function LinkStatusBadge({ status }: { status: LinkStatus }) {
  const words = useReportWords(linksReport);
  return <StatusBadge tone={TONES[status]}>{words.choice('status', status)}</StatusBadge>;
}
