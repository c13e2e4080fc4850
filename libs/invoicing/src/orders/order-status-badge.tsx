import { ordersReport, type OrderStatus } from '@tajir/contracts';
import { useReportWords } from '@tajir/data-kit';
import { StatusBadge, type StatusTone } from '@tajir/ui-kit';

const TONES: Record<OrderStatus, StatusTone> = {
  PENDING: 'waiting',
  PAID: 'done',
  PARTIALLY_REFUNDED: 'neutral',
  REFUNDED: 'ended',
  EXPIRED: 'ended',
  CANCELED: 'ended',
};

export function OrderStatusBadge({ status }: { status: OrderStatus }) {
  const words = useReportWords(ordersReport);
  return <StatusBadge tone={TONES[status]}>{words.choice('status', status)}</StatusBadge>;
}
