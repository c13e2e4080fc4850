import { Alert } from '@mantine/core';
import type { Refund, RefundStatus } from '@tajir/contracts';
import { useTranslation } from 'react-i18next';

const COLOURS: Record<RefundStatus, string> = {
  PENDING: 'yellow',
  COMPLETED: 'gray',
  FAILED: 'red',
};

/** Where the money is, and what if anything the merchant should do. */
export function RefundMeaning({ refund: { status, method } }: { refund: Refund }) {
  const { t } = useTranslation();
  return (
    <Alert color={COLOURS[status]} role="status" p="sm" mt="md">
      {t(`refunds.meaning.${method === 'cash' ? 'cash' : status}`)}
    </Alert>
  );
}
