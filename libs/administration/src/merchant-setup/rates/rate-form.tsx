import { Autocomplete } from '@mantine/core';
import { NewContractRate } from '@tajir/contracts';
import type { Day } from '@tajir/domain';
import { AmountField, DayField, DialogForm, useSchemaForm } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';

/** Only suggestions: the processor names card types freely. */
const USUAL_CARD_TYPES = ['VISA', 'MASTERCARD', 'AMEX'];

const TypedRate = v.object({
  ...NewContractRate.entries,
  cardType: v.pipe(
    v.string(),
    v.transform((typed): string | null | undefined => typed.trim() || null),
    NewContractRate.entries.cardType,
  ),
});

interface RateFormProps {
  today: Day;
  save: (rate: NewContractRate) => Promise<void>;
  onCancel: () => void;
}

export function RateForm({ today, save, onCancel }: RateFormProps) {
  const { t } = useTranslation();
  const form = useSchemaForm({
    schema: TypedRate,
    initialValues: { percentage: '', cardType: '', startsOn: today },
  });

  return (
    <DialogForm form={form} onSubmit={form.submit(save)} onCancel={onCancel}>
      <AmountField
        {...form.getInputProps('percentage')}
        label={t('merchantSetup.rates.percentage')}
        unit="%"
      />
      <Autocomplete
        {...form.getInputProps('cardType')}
        label={t('merchantSetup.rates.cardType')}
        description={t('merchantSetup.rates.cardTypeHint')}
        data={USUAL_CARD_TYPES}
      />
      <DayField
        {...form.getInputProps('startsOn')}
        label={t('merchantSetup.rates.startsOn')}
        description={t('merchantSetup.rates.startsOnHint')}
      />
    </DialogForm>
  );
}
