import { Button, Group } from '@mantine/core';
import { useSession } from '@tajir/auth-session';
import type { Refund } from '@tajir/contracts';
import { useFormat } from '@tajir/i18n';
import { DetailHeadline, FormDialog, FormFailure, Money, showToast } from '@tajir/ui-kit';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { RefundForm, type RefundFormProps } from './refund-form';
import { RefundMeaning } from './refund-meaning';
import { RefundStatusBadge } from './refund-status-badge';

type RefundStepsProps = Omit<RefundFormProps, 'onAnswered'>;

export function RefundDialog({ opened, ...props }: RefundStepsProps & { opened: boolean }) {
  const { t } = useTranslation();
  return (
    <FormDialog opened={opened} title={t('refunds.form.title')} onClose={props.onClose}>
      <RefundSteps {...props} />
    </FormDialog>
  );
}

function RefundSteps(props: RefundStepsProps) {
  const { payment, onClose } = props;
  const { t } = useTranslation();
  const { formatMoney } = useFormat();
  const { permissions } = useSession();
  const [unfinished, setUnfinished] = useState<Refund>();

  function showOutcome(refund: Refund) {
    // Anything but a success needs more reading than a toast allows.
    if (refund.status !== 'COMPLETED') return setUnfinished(refund);

    const amount = formatMoney(refund.amount, refund.currency);
    showToast(t(`refunds.form.${refund.method === 'cash' ? 'recorded' : 'done'}`, { amount }));
    onClose();
  }

  // Money that paid for nothing can always be given back.
  if (!permissions?.isRefundEnabled && !payment.flag) {
    return (
      <Notice onClose={onClose}>
        <FormFailure>{t('errors.REFUNDS_NOT_ENABLED')}</FormFailure>
      </Notice>
    );
  }
  if (!unfinished) return <RefundForm {...props} onAnswered={showOutcome} />;

  return (
    <Notice onClose={onClose}>
      <DetailHeadline status={<RefundStatusBadge status={unfinished.status} />}>
        <Money amount={unfinished.amount} currency={unfinished.currency} />
      </DetailHeadline>
      <RefundMeaning refund={unfinished} />
    </Notice>
  );
}

function Notice({ children, onClose }: { children: ReactNode; onClose: () => void }) {
  const { t } = useTranslation();
  return (
    <>
      {children}
      <Group justify="flex-end" mt="xl">
        <Button variant="default" onClick={onClose} autoFocus>
          {t('common.close')}
        </Button>
      </Group>
    </>
  );
}
