import { Group } from '@mantine/core';
import { CountField, SettingsCard } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { LinkDayField } from '../link-day-field';
import type { LinkFormProps } from './use-link-form';

export function TimingFields({ form }: LinkFormProps) {
  const { t } = useTranslation();
  const day = form.values.type === 'recurring' ? 'startDate' : 'expiresOn';

  return (
    <SettingsCard title={t('links.form.timing')}>
      <Group align="flex-start">
        <LinkDayField {...form.getInputProps(day)} label={t(`links.form.${day}`)} />
        <CountField
          {...form.getInputProps('remindAfterDays')}
          label={t('links.form.reminder')}
          placeholder={t('links.form.noReminder')}
          unit={t('links.form.daysUnit')}
          flex="1 1 10rem"
        />
      </Group>
    </SettingsCard>
  );
}
