import { Button, Group } from '@mantine/core';
import { ConfirmDialog, FormDialog, useConfirmation } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../payments/use-action';
import { CancelForm } from './cancel-form';
import { useLinkName, type LinkChangeProps } from './link-change';
import { isOpen } from './link-record';
import { RescheduleForm } from './reschedule-form';

const SMALL = { variant: 'default', size: 'xs' } as const;

export function LinkActions({ link, change }: LinkChangeProps) {
  const { t } = useTranslation();
  const name = useLinkName(link);
  const [dialog, setDialog] = useState<'reschedule' | 'cancel'>();
  const close = () => setDialog(undefined);

  const deactivation = useConfirmation(() =>
    change({ status: 'INACTIVE' }, t('links.deactivate.done')),
  );
  const reactivation = useAction(() => change({ status: 'PENDING' }, t('links.reactivate.done')));
  // One button for both, so that it keeps the focus.
  const pause =
    link.status === 'INACTIVE'
      ? { ...reactivation, children: t('links.reactivate.action') }
      : { onClick: () => deactivation.ask(link), children: t('links.deactivate.action') };

  return (
    <>
      {isOpen(link) && (
        <Group gap="xs" mt="md">
          {link.orders.length === 0 && (
            <Button {...SMALL} onClick={() => setDialog('reschedule')}>
              {t('links.reschedule.action')}
            </Button>
          )}
          <Button {...SMALL} {...pause} />
          <Button {...SMALL} c="var(--mantine-color-error)" onClick={() => setDialog('cancel')}>
            {t('links.cancel.action')}
          </Button>
        </Group>
      )}

      <ConfirmDialog
        {...deactivation.dialog}
        title={t('links.deactivate.title')}
        confirmLabel={t('links.deactivate.action')}
      >
        {t(`links.deactivate.${link.type}`, { link: name })}
      </ConfirmDialog>
      <FormDialog
        opened={dialog === 'reschedule'}
        title={t('links.reschedule.title')}
        onClose={close}
      >
        <RescheduleForm link={link} change={change} onClose={close} />
      </FormDialog>
      <FormDialog opened={dialog === 'cancel'} title={t('links.cancel.title')} onClose={close}>
        <CancelForm link={link} change={change} onClose={close} />
      </FormDialog>
    </>
  );
}
