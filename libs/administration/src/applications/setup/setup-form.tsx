import { Checkbox, SimpleGrid, Text, TextInput } from '@mantine/core';
import { call } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import { MERCHANT_SERVICES, MerchantSetup, reviewEndpoints } from '@tajir/contracts';
import { DialogForm, showToast, useSchemaForm } from '@tajir/ui-kit';
import type { KeyboardEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { CurrenciesField } from '../../currencies-field';
import type { ReviewProps } from '../use-decision';
import { FeedMerchantNotice } from './feed-merchant-notice';
import { OutletFields } from './outlet-fields';
import { RelationFields } from './relation-fields';
import { suggestedSetup } from './setup-values';

/** Validation cannot be undone, so a stray Enter in a field must not send it. */
function ignoreEnterInFields(event: KeyboardEvent) {
  if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
}

export function SetupForm({ review, reload, onClose }: ReviewProps & { onClose: () => void }) {
  const { t } = useTranslation();
  const { institution } = useSession();
  const form = useSchemaForm({
    schema: MerchantSetup,
    initialValues: suggestedSetup(review, institution),
  });

  async function validate(body: MerchantSetup) {
    const input = { params: { id: review.id }, body };
    await call(reviewEndpoints.validateApplication, input).finally(reload);
    onClose();
    showToast(t('review.setup.done'));
  }

  return (
    <div onKeyDown={ignoreEnterInFields}>
      <DialogForm
        form={form}
        onSubmit={form.submit(validate)}
        submitLabel={t('review.setup.validate')}
        onCancel={onClose}
      >
        <SimpleGrid cols={2}>
          <TextInput
            label={t('applicationWords.fields.merchantId')}
            data-autofocus
            {...form.getInputProps('merchantId')}
          />
          <TextInput label={t('review.setup.groupId')} {...form.getInputProps('groupId')} />
        </SimpleGrid>
        <FeedMerchantNotice form={form} />
        <RelationFields form={form} />
        <CurrenciesField {...form.getInputProps('eligibleCurrencies')} />
        <Checkbox.Group label={t('review.setup.services')} {...form.getInputProps('services')}>
          <SimpleGrid cols={3} spacing="sm" mt={4}>
            {MERCHANT_SERVICES.map((service) => (
              <Checkbox key={service} value={service} label={t(`review.services.${service}`)} />
            ))}
          </SimpleGrid>
        </Checkbox.Group>
        <OutletFields form={form} />

        <Text size="sm" c="dimmed">
          {t(review.isStaffEntry ? 'review.setup.invites' : 'review.setup.opens', {
            email: review.email,
          })}
        </Text>
      </DialogForm>
    </div>
  );
}
