import { SimpleGrid } from '@mantine/core';
import { CountField, type SchemaForm } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';

interface RepeatFieldsProps {
  form: Pick<SchemaForm<{ frequency: string; count: string }>, 'getInputProps'>;
  countHint?: string;
}

/** How often a recurring link asks, and how many times. */
export function RepeatFields({ form, countHint }: RepeatFieldsProps) {
  const { t } = useTranslation();

  return (
    <SimpleGrid cols={2}>
      <CountField
        {...form.getInputProps('frequency')}
        label={t('links.form.frequency')}
        unit={t('links.form.daysUnit')}
      />
      <CountField
        {...form.getInputProps('count')}
        label={t('links.form.count')}
        description={countHint}
        inputWrapperOrder={['label', 'input', 'description', 'error']}
      />
    </SimpleGrid>
  );
}
