import { NativeSelect, Radio, SimpleGrid, TextInput } from '@mantine/core';
import { useSession } from '@tajir/auth-session';
import { BUSINESS_TYPES, INDUSTRIES } from '@tajir/contracts';
import { toLatinDigits } from '@tajir/domain';
import { EmailField, PhoneField } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import classes from '../application.module.css';
import { inputPath } from '../draft/input-path';
import type { Draft } from '../draft/use-draft';
import { useFieldProps } from './use-field-props';

function BusinessTypeField({ draft }: { draft: Draft }) {
  const { t } = useTranslation();
  const { form } = draft;

  return (
    <Radio.Group
      label={t('applicationWords.fields.businessType')}
      {...form.getInputProps('businessType')}
      data-path={undefined}
    >
      <div className={classes.choices}>
        {BUSINESS_TYPES.map((type) => (
          <Radio
            key={type}
            value={type}
            {...inputPath(draft, 'businessType')}
            className={classes.choice}
            label={t(`applicationWords.businessTypes.${type}`)}
            description={t(`application.businessTypeHints.${type}`)}
          />
        ))}
      </div>
    </Radio.Group>
  );
}

export function BusinessStep({ draft }: { draft: Draft }) {
  const { t } = useTranslation();
  const { institution } = useSession();
  const { form, isStaff } = draft;
  const field = useFieldProps(draft);
  const autofill = (token: string) => (isStaff ? 'off' : token);
  const industries = INDUSTRIES.map((value) => ({
    value,
    label: t(`applicationWords.industries.${value}`),
  }));

  return (
    <>
      <SimpleGrid cols={2}>
        <TextInput {...field('businessName')} autoComplete={autofill('organization')} />
        <NativeSelect
          label={t('applicationWords.fields.businessIndustry')}
          data={[{ value: '', label: t('application.choose'), disabled: true }, ...industries]}
          {...form.getInputProps('businessIndustry')}
          value={form.values.businessIndustry ?? ''}
        />
      </SimpleGrid>
      <BusinessTypeField draft={draft} />
      <SimpleGrid cols={2}>
        <EmailField {...field('businessEmail')} autoComplete={autofill('email')} />
        <PhoneField
          {...field('businessPhoneNumber')}
          prefix={institution.phonePrefix}
          autoComplete={autofill('tel')}
        />
        <TextInput
          {...field('merchantId')}
          description={t('application.merchantIdHint')}
          autoComplete="off"
          onChange={(event) => form.setFieldValue('merchantId', toLatinDigits(event.target.value))}
        />
      </SimpleGrid>
    </>
  );
}
