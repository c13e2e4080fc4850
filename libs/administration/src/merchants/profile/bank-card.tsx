import { Anchor, Text } from '@mantine/core';
import { useSession } from '@tajir/auth-session';
import { MERCHANT_SERVICES, MerchantChanges } from '@tajir/contracts';
import { DateTime, DialogForm, Identifier, SettingsCard, useSchemaForm } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { ManagerPicker } from '../../managers/manager-picker';
import { EditButton, type EditFormProps } from '../edit-button';
import type { MerchantProps } from '../merchant-props';
import { asCode, asText, Facts } from './facts';

function ManagerForm({ merchant: { relationManagerId }, save, onCancel }: EditFormProps) {
  const { t } = useTranslation();
  const form = useSchemaForm({ schema: MerchantChanges, initialValues: { relationManagerId } });

  return (
    <DialogForm form={form} onSubmit={form.submit(save)} onCancel={onCancel}>
      <ManagerPicker {...form.getInputProps('relationManagerId')} />
      {relationManagerId && (
        <Text size="sm" c="dimmed">
          {t('merchants.manager.hint')}
        </Text>
      )}
    </DialogForm>
  );
}

/** Who looks after the merchant, what it has been given, and who let it in. */
export function BankCard(props: MerchantProps) {
  const { t } = useTranslation();
  const { timeZone } = useSession().institution;
  const { merchant } = props;
  const { permissions, application, validatedAt, approvedBy, validatedBy } = merchant;
  const services = MERCHANT_SERVICES.filter((name) => permissions[name]);

  const items = [
    { label: t('review.setup.manager'), value: asText(merchant.relationManager) },
    {
      label: t('review.setup.services'),
      value: services
        .map((name) => t(`review.services.${name}`))
        .join(t('downloads.listSeparator')),
    },
    {
      label: t('review.setup.currencies'),
      value: asCode(permissions.eligibleCurrencies.join(', ')),
    },
    {
      label: t('merchants.profile.iban'),
      value: merchant.iban && <Identifier value={merchant.iban} isAccount copyable />,
    },
    {
      label: t('reports.merchants.columns.validatedAt'),
      value: validatedAt && <DateTime value={validatedAt} timeZone={timeZone} />,
    },
    approvedBy !== null && { label: t('merchants.profile.approvedBy'), value: asCode(approvedBy) },
    validatedBy !== null && {
      label: t('merchants.profile.validatedBy'),
      value: asCode(validatedBy),
    },
    application && {
      label: t('merchants.profile.application'),
      value: (
        <Anchor component={Link} inherit to={`/applications/${application.id}`}>
          {t('review.numbered', { number: application.number })}
        </Anchor>
      ),
    },
  ];

  return (
    <SettingsCard
      title={t('merchants.profile.bank')}
      actions={<EditButton {...props} label={t('merchants.manager.change')} Form={ManagerForm} />}
    >
      <Facts items={items} />
    </SettingsCard>
  );
}
