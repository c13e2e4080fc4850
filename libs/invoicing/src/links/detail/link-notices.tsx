import { Alert, Button, Group } from '@mantine/core';
import { useFormat } from '@tajir/i18n';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../payments/use-action';
import { useInvoicingScope } from '../../shared/use-invoicing-scope';
import type { LinkChangeProps } from './link-change';
import { isOpen } from './link-record';

const NOTICE = { role: 'note', p: 'sm', mt: 'md' } as const;

/** What the status alone does not say. */
export function LinkNotices({ link, change }: LinkChangeProps) {
  const { t } = useTranslation();
  const { formatDay } = useFormat();
  const { may } = useInvoicingScope();
  const callOff = useAction(() => change({ cancellationDate: null }, t('links.cancel.calledOff')));

  return (
    <>
      {link.status === 'INACTIVE' && (
        <Alert {...NOTICE} color="gray">
          {t(`links.detail.${link.type === 'recurring' ? 'inactiveRecurring' : 'inactive'}`)}
        </Alert>
      )}
      {isOpen(link) && link.cancellationDate && (
        <Alert {...NOTICE} color="yellow">
          <Group justify="space-between" wrap="nowrap">
            {t('links.detail.cancelsOn', { day: formatDay(link.cancellationDate) })}
            {may('invoicing:sell') && (
              <Button {...callOff} variant="default" size="xs" flex="none">
                {t('links.cancel.callOff')}
              </Button>
            )}
          </Group>
        </Alert>
      )}
    </>
  );
}
