import { Alert, Button, Divider, Group, Paper, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconArrowBackUp, IconDownload } from '@tabler/icons-react';
import { download } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import { documentEndpoints, type Payment } from '@tajir/contracts';
import { saveFile } from '@tajir/data-kit';
import { DateTime, Money, StatusBadge } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { RefundDialog } from '../refunds/refund-dialog';
import { RefundStatusBadge } from '../refunds/refund-status-badge';
import { refundableOf } from '../refunds/refund-values';
import { isAboveZero } from './facts';
import { PaymentFacts } from './payment-facts';
import { RecordRows } from './record-rows';
import { useAction } from './use-action';

interface PaymentListProps {
  payments: readonly Payment[];
  /** On an order's page: a merged payment is then refunded for that order alone. */
  orderId?: string;
  /** Named when a refund is confirmed. */
  payerName?: string | null;
  onChanged: () => void;
}

export function PaymentList({ payments, ...props }: PaymentListProps) {
  return (
    <Stack gap="sm">
      {payments.map((payment) => (
        <PaymentCard key={payment.id} payment={payment} {...props} />
      ))}
    </Stack>
  );
}

function PaymentCard(props: Omit<PaymentListProps, 'payments'> & { payment: Payment }) {
  const { payment, orderId } = props;
  const { t } = useTranslation();
  const { grants } = useSession();
  const [isRefunding, { open, close }] = useDisclosure();
  const { id, amount, currency, flag } = payment;

  const receipt = useAction(async () => {
    saveFile(await download(documentEndpoints.downloadReceipt, { params: { id }, query: {} }));
  });
  function stopRefunding() {
    close();
    // A refund whose answer was lost may have been made, and must be seen before another is.
    props.onChanged();
  }

  const mayRefund =
    grants.includes('refunds:create') && isAboveZero(refundableOf(payment, orderId));
  const isOwed = flag !== null && payment.refunded !== amount;

  return (
    <Paper withBorder radius="md" p="sm">
      <Group gap="xs" mb="xs">
        <Text fw={600} size="lg">
          <Money amount={amount} currency={currency} />
        </Text>
        {flag && (
          <StatusBadge tone={isOwed ? 'failed' : 'ended'}>{t('payments.flagged')}</StatusBadge>
        )}
        <Group gap="xs" ms="auto">
          {!flag && (
            <Button
              {...receipt}
              variant="default"
              size="xs"
              leftSection={<IconDownload size={14} aria-hidden />}
            >
              {t('payments.receipt')}
            </Button>
          )}
          {mayRefund && (
            <Button
              variant={flag ? 'filled' : 'default'}
              size="xs"
              leftSection={<IconArrowBackUp size={14} aria-hidden />}
              onClick={open}
            >
              {t('payments.refund')}
            </Button>
          )}
        </Group>
      </Group>
      {flag && (
        <Alert color={isOwed ? 'red' : 'gray'} role="note" p="xs" mb="xs">
          {isOwed ? t(`payments.flags.${flag}`) : t('payments.flagSettled')}
        </Alert>
      )}
      <PaymentFacts payment={payment} orderId={orderId} />
      <PaymentRefunds payment={payment} />
      <RefundDialog {...props} opened={isRefunding} onClose={stopRefunding} />
    </Paper>
  );
}

function PaymentRefunds({ payment: { refunds, currency } }: { payment: Payment }) {
  const { t } = useTranslation();
  const { grants, institution } = useSession();
  if (refunds.length === 0) return null;

  const rows = refunds.map(({ id, amount, status, createdAt }) => ({
    id,
    name: t('payments.refund'),
    to: grants.includes('refunds:read') ? `/refunds?open=${id}` : undefined,
    when: <DateTime value={createdAt} timeZone={institution.timeZone} />,
    status: <RefundStatusBadge status={status} />,
    amount: `-${amount}`,
  }));

  return (
    <>
      <Divider mt="xs" mb={4} color="var(--tajir-rule)" />
      <RecordRows rows={rows} currency={currency} />
    </>
  );
}
