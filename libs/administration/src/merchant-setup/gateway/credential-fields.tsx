import { Checkbox, TextInput } from '@mantine/core';
import type { InvoicingSetup } from '@tajir/contracts';
import { PasswordField, type SchemaForm } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import type { GatewayValues } from './gateway-values';

interface CredentialFieldsProps {
  form: SchemaForm<GatewayValues>;
  account: InvoicingSetup['gatewayAccount'];
}

export function CredentialFields({ form, account }: CredentialFieldsProps) {
  const { t } = useTranslation();
  const { gateway, address, callbackSecret } = form.values;
  const keepsSecrets =
    account?.gateway === gateway && account.address === address && account.username !== null;
  const keepsCallbackSecret = keepsSecrets && account.hasCallbackSecret;
  const isRemovingSecret = keepsCallbackSecret && callbackSecret === null;

  // The browser must not offer the admin's own password here.
  const secretProps = (isKept: boolean) => ({
    autoComplete: 'new-password',
    placeholder: isKept ? t('merchantSetup.gateway.kept') : undefined,
  });

  return (
    <>
      <TextInput
        label={t(`merchantSetup.gateway.${gateway}.username`)}
        autoComplete="off"
        spellCheck={false}
        dir="ltr"
        {...form.getInputProps('username')}
      />
      <PasswordField
        label={t('merchantSetup.gateway.password')}
        {...secretProps(keepsSecrets)}
        {...form.getInputProps('password')}
      />
      {gateway === 'ixopay' && (
        <PasswordField
          label={t('merchantSetup.gateway.apiKey')}
          {...secretProps(keepsSecrets)}
          {...form.getInputProps('apiKey')}
        />
      )}
      <PasswordField
        label={t(`merchantSetup.gateway.${gateway}.callbackSecret`)}
        description={t('merchantSetup.gateway.callbackSecretHint')}
        disabled={isRemovingSecret}
        {...secretProps(keepsCallbackSecret && !isRemovingSecret)}
        {...form.getInputProps('callbackSecret')}
        value={callbackSecret ?? ''}
      />
      {keepsCallbackSecret && (
        <Checkbox
          label={t('merchantSetup.gateway.removeSecret')}
          checked={isRemovingSecret}
          onChange={() => form.setFieldValue('callbackSecret', isRemovingSecret ? '' : null)}
        />
      )}
    </>
  );
}
