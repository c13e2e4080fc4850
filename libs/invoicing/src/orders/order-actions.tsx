import { Button, Paper } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { call, download } from '@tajir/api-client';
import {
  documentEndpoints,
  linkEndpoints,
  orderEndpoints,
  type OrderDetail,
} from '@tajir/contracts';
import { saveFile } from '@tajir/data-kit';
import {
  ConfirmDialog,
  DetailList,
  Identifier,
  Money,
  RowMenu,
  showToast,
  useConfirmation,
} from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router';
import { useAction } from '../payments/use-action';
import { useGateway } from '../payments/use-gateway';
import { useInvoicingScope } from '../shared/use-invoicing-scope';
import { isMerged, wasPaid } from './order-sums';

type Action = 'cash' | 'resend' | 'cancel' | 'delete';

const isDestructive = (action: Action) => action === 'cancel' || action === 'delete';

export interface OrderProps {
  order: OrderDetail;
  reload: () => void;
}

export function OrderActions({ order, reload }: OrderProps) {
  const { t } = useTranslation();
  const { may, isEnabledAt } = useInvoicingScope();
  const { subject: asked, ask, dialog } = useOrderConfirmation({ order, reload });
  const invoice = useAction(async () => {
    const params = { id: order.id };
    saveFile(await download(documentEndpoints.downloadInvoice, { params, query: {} }));
  });
  if (order.deleted) return null;

  const maySell = may('invoicing:sell');
  const isOpen = maySell && order.status === 'PENDING';
  const canInvoice = isOpen && isEnabledAt(order.outletId);
  const offered = { resend: canInvoice, cancel: isOpen, delete: maySell && !wasPaid(order) };
  const menu = (['resend', 'cancel', 'delete'] as const)
    .filter((action) => offered[action])
    .map((action) => ({
      label: t(`orders.actions.${action}.label`),
      onClick: () => ask(action),
      isDestructive: isDestructive(action),
    }));

  return (
    <>
      <Button {...invoice} variant="default" leftSection={<IconDownload size={16} aria-hidden />}>
        {t('orders.invoicePdf')}
      </Button>
      {canInvoice && (
        <Button component={Link} to={`/orders/${order.id}/edit`} variant="default">
          {t('invoicing.edit')}
        </Button>
      )}
      {isOpen && (
        <Button variant="default" onClick={() => ask('cash')}>
          {t('orders.actions.cash.label')}
        </Button>
      )}
      {menu.length > 0 && <RowMenu label={t('invoicing.moreActions')} actions={menu} />}

      <ConfirmDialog
        {...dialog}
        title={asked ? t(`orders.actions.${asked}.question`) : ''}
        confirmLabel={asked ? t(`orders.actions.${asked}.label`) : ''}
        cancelLabel={asked === 'cancel' ? t('orders.actions.cancel.keep') : undefined}
        isDestructive={asked && isDestructive(asked)}
      >
        {asked && <Consequence order={order} action={asked} />}
      </ConfirmDialog>
    </>
  );
}

function useOrderConfirmation({ order: { id }, reload }: OrderProps) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const gateway = useGateway();

  const calls: Record<Action, () => Promise<unknown>> = {
    cash: () => call(orderEndpoints.markOrderPaidInCash, { params: { id } }),
    resend: () => call(linkEndpoints.sendNotification, { params: { gateway, id }, query: {} }),
    cancel: () => call(orderEndpoints.updateOrder, { body: { id, status: 'CANCELED' } }),
    delete: () => call(orderEndpoints.deleteOrder, { body: { id } }),
  };

  return useConfirmation(async (action: Action) => {
    // After a refusal too: it may mean that the order has just been paid.
    await calls[action]().finally(reload);
    showToast(t(`orders.actions.${action}.done`));
    if (action === 'delete') await navigate('/orders', { replace: true });
  });
}

function Consequence({ order, action }: { order: OrderDetail; action: Action }) {
  const { t } = useTranslation();
  const { label, customerName, total, currency, status } = order;
  const endsMergedLink = action !== 'resend' && isMerged(order);

  return (
    <>
      {t(`orders.actions.${action}.consequence`)}
      {action === 'delete' && status === 'PENDING' && ` ${t('orders.actions.delete.whilePending')}`}
      {endsMergedLink && ` ${t('orders.link.endsMerged')}`}
      <Paper bg="var(--tajir-subtle)" px="sm" py={6} mt="md">
        <DetailList
          items={[
            { label: t('orders.one'), value: <Identifier value={label} /> },
            { label: t('orders.customer'), value: <bdi>{customerName}</bdi> },
            { label: t('orders.sums.total'), value: <Money amount={total} currency={currency} /> },
          ]}
        />
      </Paper>
    </>
  );
}
