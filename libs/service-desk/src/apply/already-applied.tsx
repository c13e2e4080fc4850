import { Anchor, Button, Group, Text, TextInput } from '@mantine/core';
import { ApiError, call } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import { Code, requestEndpoints } from '@tajir/contracts';
import { DialogForm, FormDialog, SettingsCard, useSchemaForm } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router';
import * as v from 'valibot';
import { useRequestForm } from '../requests/form/use-request-form';
import { requestPath, REQUESTS_PATH } from '../requests/request-paths';

interface ShortcutProps {
  onCancel: () => void;
}

function CheckRequestForm({ onCancel }: ShortcutProps) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const form = useSchemaForm({ schema: v.object({ id: Code }), initialValues: { id: '' } });

  const open = form.submit(async (params) => {
    try {
      await navigate(requestPath(await call(requestEndpoints.getRequest, { params })));
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== 'NOT_FOUND') throw error;
      form.showErrors({ id: t('apply.already.unknown') });
    }
  });

  return (
    <DialogForm
      form={form}
      onSubmit={open}
      submitLabel={t('apply.already.open')}
      onCancel={onCancel}
    >
      <TextInput
        {...form.getInputProps('id')}
        label={t('apply.already.number')}
        dir="ltr"
        data-autofocus
      />
      <Anchor component={Link} to={REQUESTS_PATH} size="sm">
        {t('apply.already.all')}
      </Anchor>
    </DialogForm>
  );
}

function AddMerchantForm({ onCancel }: ShortcutProps) {
  const { t } = useTranslation();
  const form = useRequestForm('addMerchantId');

  return (
    <DialogForm
      form={form}
      onSubmit={form.send}
      submitLabel={t('requests.form.send')}
      onCancel={onCancel}
    >
      <Text>{t('apply.already.addHint')}</Text>
      <TextInput
        {...form.getInputProps('claimedMerchantId')}
        label={t('apply.already.merchantId')}
        dir="ltr"
        data-autofocus
      />
    </DialogForm>
  );
}

export function AlreadyApplied() {
  const { t } = useTranslation();
  const { grants } = useSession();
  const [shortcut, setShortcut] = useState<'check' | 'add'>();
  const close = () => setShortcut(undefined);

  return (
    <SettingsCard title={t('apply.already.title')} description={t('apply.already.body')}>
      <Group gap="xs">
        <Button variant="default" onClick={() => setShortcut('check')}>
          {t('apply.already.check')}
        </Button>
        {grants.includes('requests:account') && (
          <Button variant="default" onClick={() => setShortcut('add')}>
            {t('apply.already.add')}
          </Button>
        )}
      </Group>
      <FormDialog opened={shortcut === 'check'} title={t('apply.already.check')} onClose={close}>
        <CheckRequestForm onCancel={close} />
      </FormDialog>
      <FormDialog opened={shortcut === 'add'} title={t('apply.already.add')} onClose={close}>
        <AddMerchantForm onCancel={close} />
      </FormDialog>
    </SettingsCard>
  );
}
