import { Button, Text } from '@mantine/core';
import { IconCopy } from '@tabler/icons-react';
import { call } from '@tajir/api-client';
import { ownAccountEndpoints } from '@tajir/contracts';
import { CodeField, copyText, DialogForm, QrCode, useSchemaForm } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import classes from './two-step.module.css';

export interface AuthenticatorKey {
  secret: string;
  uri: string;
}

interface ScanStepProps extends AuthenticatorKey {
  onConfirmed: (recoveryCodes: string[]) => void;
  onCancel?: () => void;
}

const inGroupsOfFour = (secret: string) => secret.replace(/.{4}(?=.)/g, '$& ');

export function ScanStep({ secret, uri, onConfirmed, onCancel }: ScanStepProps) {
  const { t } = useTranslation();
  const form = useSchemaForm({
    schema: ownAccountEndpoints.confirmTwoStep.body,
    initialValues: { code: '' },
    fieldOfRefusal: { WRONG_AUTHENTICATOR_CODE: 'code' },
  });

  async function confirm(body: { code: string }) {
    const { recoveryCodes } = await call(ownAccountEndpoints.confirmTwoStep, { body });
    onConfirmed(recoveryCodes);
  }

  return (
    <DialogForm
      form={form}
      onSubmit={form.submit(confirm)}
      submitLabel={t('profile.twoStep.turnOn')}
      onCancel={onCancel}
    >
      <Text>{t('profile.twoStep.scan')}</Text>
      <div className={classes.scan}>
        <QrCode text={uri} label={t('profile.twoStep.qrCode')} />
        <div className={classes.manual}>
          <Text size="sm" c="dimmed">
            {t('profile.twoStep.typeKey')}
          </Text>
          <code dir="ltr" className={classes.key}>
            {inGroupsOfFour(secret)}
          </code>
          <Button
            variant="default"
            size="xs"
            leftSection={<IconCopy size={14} aria-hidden />}
            onClick={() => void copyText(secret)}
          >
            {t('profile.twoStep.copyKey')}
          </Button>
        </div>
      </div>
      <CodeField {...form.getInputProps('code')} label={t('profile.twoStep.code')} autoFocus />
    </DialogForm>
  );
}
