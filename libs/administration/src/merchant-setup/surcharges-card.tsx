import { Input, SegmentedControl, Text } from '@mantine/core';
import { SetupChanges, type Surcharge } from '@tajir/contracts';
import { RATE_TYPES } from '@tajir/domain';
import { formatPercentage } from '@tajir/i18n';
import {
  AmountField,
  DetailList,
  DialogForm,
  Identifier,
  Money,
  useSchemaForm,
  type SchemaForm,
} from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import classes from './merchant-setup.module.css';
import { SetupCard, type CardProps, type SetupFormProps } from './setup-card';

const CHOICES = ['none', ...RATE_TYPES] as const;

interface SurchargeFieldsProps {
  form: SchemaForm<{ surcharges: Surcharge[] }>;
  currency: string;
}

function SurchargeFields({ form, currency }: SurchargeFieldsProps) {
  const { t } = useTranslation();
  const { surcharges } = form.values;
  const index = surcharges.findIndex((surcharge) => surcharge.currency === currency);
  const type = surcharges[index]?.type;
  const label = t('merchantSetup.surcharges.in', { currency });

  /** The figure starts afresh: 250 dinars is not 250 percent. */
  function choose(choice: string) {
    const others = surcharges.filter((surcharge) => surcharge.currency !== currency);
    const chosen = RATE_TYPES.find((each) => each === choice);
    form.setFieldValue(
      'surcharges',
      chosen ? [...others, { currency, type: chosen, value: '' }] : others,
    );
    form.clearErrors();
  }

  return (
    <div role="group" aria-label={label}>
      <Input.Label labelElement="div">{label}</Input.Label>
      <div className={classes.surcharge}>
        <SegmentedControl
          data={CHOICES.map((value) => ({ value, label: t(`merchantSetup.surcharges.${value}`) }))}
          value={type ?? 'none'}
          onChange={choose}
        />
        {type && (
          <AmountField
            aria-label={t(`merchantSetup.surcharges.${type}`)}
            {...(type === 'amount' ? { currency } : { unit: '%' })}
            {...form.getInputProps(`surcharges.${index}.value`)}
          />
        )}
      </div>
    </div>
  );
}

function SurchargesForm({ setup, save, onCancel }: SetupFormProps) {
  const { t } = useTranslation();
  const { surcharges, eligibleCurrencies } = setup;
  const form = useSchemaForm({ schema: SetupChanges, initialValues: { surcharges } });

  return (
    <DialogForm form={form} onSubmit={form.submit(save)} onCancel={onCancel}>
      {eligibleCurrencies.map((currency) => (
        <SurchargeFields key={currency} form={form} currency={currency} />
      ))}
      <Text size="sm" c="dimmed">
        {t('merchantSetup.surcharges.hint')}
      </Text>
    </DialogForm>
  );
}

function SurchargeValue({ currency, type, value }: Surcharge) {
  return type === 'amount' ? (
    <Money amount={value} currency={currency} />
  ) : (
    <Identifier value={formatPercentage(value)} />
  );
}

export function SurchargesCard(props: CardProps) {
  const { t } = useTranslation();
  const { eligibleCurrencies, surcharges } = props.setup;

  const items = eligibleCurrencies.map((currency) => {
    const surcharge = surcharges.find((each) => each.currency === currency);
    return {
      label: currency,
      value: surcharge ? <SurchargeValue {...surcharge} /> : t('merchantSetup.surcharges.none'),
    };
  });

  return (
    <SetupCard {...props} subject="surcharges" Form={SurchargesForm}>
      <DetailList items={items} />
    </SetupCard>
  );
}
