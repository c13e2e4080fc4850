import { Text } from '@mantine/core';
import { CalendarDay, type LinkChange } from '@tajir/contracts';
import { DialogForm, useSchemaForm } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';
import { changedFields } from '../../shared/changed-fields';
import { Count, Frequency, typedInstalmentDays } from '../instalment-days';
import { LinkDayField } from '../link-day-field';
import { RepeatFields } from '../repeat-fields';
import { SchedulePreview } from '../schedule-preview';
import { useLinkName, type LinkChangeFormProps } from './link-change';

const Expiry = v.object({ expiresOn: CalendarDay });
const Instalments = v.object({ nextDate: CalendarDay, frequency: Frequency, count: Count });

export function RescheduleForm({ link, change, onClose }: LinkChangeFormProps) {
  const { t } = useTranslation();
  const name = useLinkName(link);
  const { type, sentCount } = link;
  const schema: v.GenericSchema<unknown, Omit<LinkChange, 'id'>> = type === 'recurring'
    ? Instalments
    : Expiry;
  const form = useSchemaForm({
    schema,
    initialValues: {
      expiresOn: link.expiresOn ?? '',
      nextDate: link.nextDate ?? '',
      frequency: String(link.frequency),
      count: String(link.count),
    },
  });
  const { nextDate, frequency, count } = form.values;

  const save = form.submit(async (schedule) => {
    await change(changedFields<object>(link, schedule), t('links.reschedule.done'));
    onClose();
  });

  return (
    <DialogForm
      form={form}
      onSubmit={save}
      submitLabel={t('links.reschedule.save')}
      onCancel={onClose}
    >
      <Text>{t(`links.reschedule.${type}`, { link: name, sent: sentCount, all: link.count })}</Text>
      {type === 'normal' ? (
        <LinkDayField {...form.getInputProps('expiresOn')} label={t('links.form.expiresOn')} />
      ) : (
        <>
          <LinkDayField {...form.getInputProps('nextDate')} label={t('links.detail.nextDate')} />
          <RepeatFields form={form} countHint={t('links.reschedule.countHint')} />
          <SchedulePreview
            days={typedInstalmentDays({ first: nextDate, frequency, count }, sentCount)}
            sentCount={sentCount}
          />
        </>
      )}
    </DialogForm>
  );
}
