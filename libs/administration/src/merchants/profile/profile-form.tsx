import { Select, SimpleGrid, TextInput } from '@mantine/core';
import { useSession } from '@tajir/auth-session';
import {
  BUSINESS_TYPES,
  INDUSTRIES,
  MERCHANT_TYPES,
  MerchantProfile,
  type DraftProfile,
  type MerchantDetail,
} from '@tajir/contracts';
import { DialogForm, EmailField, PhoneField, useSchemaForm } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';
import { useCurrencyChoices } from '../../currencies-field';
import { MainMerchantField } from '../../main-merchant-field';
import type { EditFormProps } from '../edit-button';

const FIELDS = v.keyof(MerchantProfile).options;
const NAMES = ['firstName', 'fatherName', 'lastName'] as const;

/** An input holds a blank where the record holds null. */
const TypedProfile = v.pipe(
  v.record(v.string(), v.nullable(v.string())),
  v.transform((typed) => Object.fromEntries(FIELDS.map((name) => [name, typed[name] || null]))),
  MerchantProfile,
);

const valuesOf = (merchant: MerchantDetail) =>
  Object.fromEntries(FIELDS.map((name) => [name, merchant[name] ?? '']));

export function ProfileForm({ merchant, save, onCancel }: EditFormProps) {
  const { t } = useTranslation();
  const { phonePrefix } = useSession().institution;
  const currencies = useCurrencyChoices();
  const form = useSchemaForm({ schema: TypedProfile, initialValues: valuesOf(merchant) });

  const field = (name: keyof MerchantDetail & keyof DraftProfile) => ({
    label: t(`applicationWords.fields.${name}`),
    ...form.getInputProps(name),
  });

  return (
    <DialogForm form={form} onSubmit={form.submit(save)} onCancel={onCancel}>
      <TextInput data-autofocus {...field('businessName')} />
      <SimpleGrid cols={2}>
        <Select
          allowDeselect={false}
          data={BUSINESS_TYPES.map((value) => ({
            value,
            label: t(`applicationWords.businessTypes.${value}`),
          }))}
          {...field('businessType')}
        />
        <Select
          allowDeselect={false}
          data={INDUSTRIES.map((value) => ({
            value,
            label: t(`applicationWords.industries.${value}`),
          }))}
          {...field('businessIndustry')}
        />
        <EmailField autoComplete="off" {...field('businessEmail')} />
        <PhoneField autoComplete="off" prefix={phonePrefix} {...field('businessPhoneNumber')} />
      </SimpleGrid>
      <SimpleGrid cols={3}>
        {NAMES.map((name) => (
          <TextInput key={name} {...field(name)} />
        ))}
        <TextInput
          label={t('merchants.profile.country')}
          {...form.getInputProps('businessCountry')}
        />
        <Select
          label={t('merchants.profile.currency')}
          searchable
          nothingFoundMessage={t('ui.noMatches')}
          data={currencies}
          {...form.getInputProps('businessCurrency')}
        />
        <TextInput
          label={t('review.setup.groupId')}
          placeholder={merchant.groupId ?? undefined}
          {...form.getInputProps('groupId')}
        />
      </SimpleGrid>
      <SimpleGrid cols={2}>
        <Select
          allowDeselect={false}
          data={MERCHANT_TYPES.map((value) => ({
            value,
            label: t(`applicationWords.merchantTypes.${value}`),
          }))}
          {...field('merchantType')}
        />
        {form.values.merchantType === 'SUB' && (
          <MainMerchantField {...form.getInputProps('mainMerchantId')} />
        )}
      </SimpleGrid>
    </DialogForm>
  );
}
