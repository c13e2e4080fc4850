import { requestsReport, type RequestStatus } from '@tajir/contracts';
import { useReportWords } from '@tajir/data-kit';
import { StatusBadge, type StatusTone } from '@tajir/ui-kit';

const TONES: Record<RequestStatus, StatusTone> = {
  PENDING: 'waiting',
  COMPLETED: 'done',
  REJECTED: 'failed',
  CANCELED: 'ended',
};

export function RequestStatusBadge({ status }: { status: RequestStatus }) {
  const words = useReportWords(requestsReport);
  return <StatusBadge tone={TONES[status]}>{words.choice('status', status)}</StatusBadge>;
}
