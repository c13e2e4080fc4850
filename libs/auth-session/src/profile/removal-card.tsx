import { Button, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { call } from '@tajir/api-client';
import { Email, fault, userEndpoints } from '@tajir/contracts';
import {
  DialogForm,
  EmailField,
  FormDialog,
  Identifier,
  SettingsCard,
  useSchemaForm,
} from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';
import { endSession } from '../session/session-actions';
import { useSession } from '../session/use-session';

function RemovalForm({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const { email, grants } = useSession();
  const form = useSchemaForm({
    schema: v.object({ email: v.pipe(Email, v.value(email, fault('emailNotOwn'))) }),
    initialValues: { email: '' },
  });

  async function remove() {
    await call(userEndpoints.removeUser, { params: { email } });
    endSession(t('errors.ACCOUNT_REMOVED'));
  }

  return (
    <DialogForm
      form={form}
      onSubmit={form.submit(remove)}
      submitLabel={t('profile.removal.action')}
      onCancel={onClose}
      isDestructive
    >
      <Text>{t('profile.removal.consequence')}</Text>
      {grants.includes('team:manage') && <Text>{t('profile.removal.ownerWarning')}</Text>}
      <EmailField
        {...form.getInputProps('email')}
        label={t('profile.removal.typeEmail')}
        description={<Identifier value={email} />}
        autoComplete="off"
        data-autofocus
      />
    </DialogForm>
  );
}

export function RemovalCard() {
  const { t } = useTranslation();
  const [isOpen, { open, close }] = useDisclosure();

  return (
    <>
      <SettingsCard
        title={t('profile.removal.title')}
        description={t('profile.removal.description')}
        actions={
          <Button variant="default" c="var(--mantine-color-error)" onClick={open}>
            {t('profile.removal.action')}
          </Button>
        }
      />
      <FormDialog opened={isOpen} title={t('profile.removal.question')} onClose={close}>
        <RemovalForm onClose={close} />
      </FormDialog>
    </>
  );
}
