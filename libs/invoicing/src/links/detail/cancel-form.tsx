import { Group, Radio, Text } from '@mantine/core';
import { CalendarDay, fault } from '@tajir/contracts';
import { addDays } from '@tajir/domain';
import { DialogForm, useSchemaForm } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';
import { useInvoicingScope } from '../../shared/use-invoicing-scope';
import { LinkDayField } from '../link-day-field';
import { useLinkName, type LinkChangeFormProps } from './link-change';

/** The server takes today to mean now, which the user has not chosen and could not call off. */
const cancellationFrom = (tomorrow: string) =>
  v.variant('when', [
    v.object({ when: v.literal('now') }),
    v.object({
      when: v.literal('later'),
      cancellationDate: v.pipe(CalendarDay, v.minValue(tomorrow, fault('dayNotAhead'))),
    }),
  ]);

export function CancelForm({ link, change, onClose }: LinkChangeFormProps) {
  const { t } = useTranslation();
  const name = useLinkName(link);
  const tomorrow = addDays(useInvoicingScope().today, 1);
  const form = useSchemaForm({
    schema: cancellationFrom(tomorrow),
    initialValues: { when: 'now', cancellationDate: link.cancellationDate ?? tomorrow },
  });
  const isLater = form.values.when === 'later';

  const cancel = form.submit(async (asked) => {
    await (asked.when === 'now'
      ? change({ status: 'CANCELED' }, t('links.cancel.done'))
      : change({ cancellationDate: asked.cancellationDate }, t('links.cancel.scheduled')));
    onClose();
  });

  return (
    <DialogForm
      form={form}
      onSubmit={cancel}
      submitLabel={t(`links.cancel.${isLater ? 'schedule' : 'action'}`)}
      cancelLabel={t('links.cancel.keep')}
      onCancel={onClose}
      isDestructive
    >
      <Text>{t(`links.cancel.${link.type}`, { link: name })}</Text>
      <Radio.Group {...form.getInputProps('when')} label={t('links.cancel.when')}>
        <Group mt={4} gap="lg">
          <Radio value="now" label={t('links.cancel.now')} />
          <Radio value="later" label={t('links.cancel.later')} />
        </Group>
      </Radio.Group>
      {isLater && (
        <LinkDayField
          {...form.getInputProps('cancellationDate')}
          label={t('links.cancel.date')}
          description={t('links.cancel.dateHint')}
          earliest={tomorrow}
        />
      )}
    </DialogForm>
  );
}
