import { SimpleGrid } from '@mantine/core';
import { CountField, SettingsCard } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { LinkDayField } from '../link-day-field';
import type { LinkFormProps } from './use-link-form';

export function TimingFields({ form }: LinkFormProps) {
  const { t } = useTranslation();
  const isRecurring = form.values.type === 'recurring';
  const days = t('links.form.daysUnit');

  const field = (name: 'frequency' | 'count' | 'startDate' | 'expiresOn') => ({
    ...form.getInputProps(name),
    label: t(`links.form.${name}`),
  });

  return (
    <SettingsCard title={t('links.form.timing')}>
      <SimpleGrid cols={2}>
        {isRecurring && <CountField {...field('frequency')} unit={days} />}
        {isRecurring && <CountField {...field('count')} />}
        <LinkDayField {...field(isRecurring ? 'startDate' : 'expiresOn')} />
        <CountField
          {...form.getInputProps('remindAfterDays')}
          label={t('links.form.reminder')}
          placeholder={t('links.form.noReminder')}
          unit={days}
        />
      </SimpleGrid>
    </SettingsCard>
  );
}
