import { Button, Text, Textarea } from '@mantine/core';
import { call } from '@tajir/api-client';
import {
  isBankProduct,
  requestEndpoints,
  RequestMessage,
  type RequestAction,
  type RequestDetail,
  type RequestStatus,
} from '@tajir/contracts';
import { isolated, spacedIban } from '@tajir/domain';
import { formatFigure } from '@tajir/i18n';
import { DialogForm, FormDialog, showToast, useSchemaForm } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';
import { WrittenMessage, type ChangeableRequest } from './request-thread';

type Decision = Exclude<RequestAction, 'reply'>;

/** The server takes the first admin's COMPLETED on a change of IBAN as their approval. */
const STATUS_OF: Record<Decision, RequestStatus> = {
  cancel: 'CANCELED',
  reject: 'REJECTED',
  approve: 'COMPLETED',
  complete: 'COMPLETED',
};

const isRefusal = (decision: Decision) => STATUS_OF[decision] !== 'COMPLETED';

function effectOf(decision: Decision, { requestType, amount }: RequestDetail) {
  if (decision !== 'complete') return decision;
  if (isBankProduct(requestType)) return 'product';
  if (requestType === 'ibanChange') return 'iban';
  if (requestType === 'addMerchantId') return 'claim';
  return amount ? 'money' : 'work';
}

function DecisionForm(props: ChangeableRequest & { decision: Decision; onClose: () => void }) {
  const { request, decision, onChanged, onClose } = props;
  const { id, merchantName, iban, amount, currency, claim } = request;
  const { t } = useTranslation();
  const needsReason = decision === 'reject';
  const form = useSchemaForm({
    schema: needsReason ? WrittenMessage : v.object({ message: RequestMessage }),
    initialValues: { message: '' },
  });

  const decide = form.submit(async ({ message }) => {
    const body = { id, message, status: STATUS_OF[decision] };
    const changed = await call(requestEndpoints.updateRequest, { body });
    // Another admin may have approved meanwhile, and an approval has then completed it.
    const outcome = changed.status === 'COMPLETED' ? 'complete' : decision;
    showToast(t(`requests.actions.${outcome}.done`));
    onChanged(changed);
    onClose();
  });

  return (
    <DialogForm
      form={form}
      onSubmit={decide}
      submitLabel={t(`requests.actions.${decision}.button`)}
      onCancel={onClose}
      cancelLabel={t('requests.actions.back')}
      isDestructive={isRefusal(decision)}
    >
      <Text>
        {t(`requests.effects.${effectOf(decision, request)}`, {
          merchant: isolated(merchantName),
          claimed: isolated(claim?.businessName ?? request.claimedMerchantId ?? ''),
          iban: isolated(spacedIban(iban ?? '')),
          amount: amount && currency && isolated(`${formatFigure(amount, currency)} ${currency}`),
        })}
      </Text>
      <Textarea
        {...form.getInputProps('message')}
        label={t(needsReason ? 'requests.actions.reason' : 'requests.actions.note')}
        description={decision !== 'cancel' && t('requests.thread.merchantSees')}
        rows={3}
        data-autofocus
      />
    </DialogForm>
  );
}

export function RequestActions({ request, onChanged }: ChangeableRequest) {
  const { t } = useTranslation();
  // The decision outlasts `isOpen`, so that the dialog keeps its words while it fades.
  const [decision, setDecision] = useState<Decision>('cancel');
  const [isOpen, setIsOpen] = useState(false);
  const close = () => setIsOpen(false);

  return (
    <>
      {request.actions
        .filter((action) => action !== 'reply')
        .map((action) => (
          <Button
            key={action}
            variant={isRefusal(action) ? 'default' : 'filled'}
            disabled={action === 'complete' && Boolean(request.claim?.obstacle)}
            onClick={() => {
              setDecision(action);
              setIsOpen(true);
            }}
          >
            {t(`requests.actions.${action}.button`)}
          </Button>
        ))}
      <FormDialog
        opened={isOpen}
        title={t(`requests.actions.${decision}.title`, { number: isolated(request.requestNumber) })}
        onClose={close}
      >
        <DecisionForm request={request} decision={decision} onChanged={onChanged} onClose={close} />
      </FormDialog>
    </>
  );
}
