import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { call } from '@tajir/api-client';
import { fault, ownAccountEndpoints } from '@tajir/contracts';
import {
  ConfirmedPassword,
  DialogForm,
  FormDialog,
  NewPasswordFields,
  PasswordField,
  SettingsCard,
  showToast,
  useSchemaForm,
} from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';
import { digestPassword } from '../sign-in/digest-password';
import { CurrentPassword } from './current-password';

const PasswordChange = v.pipe(
  v.intersect([CurrentPassword, ConfirmedPassword]),
  v.forward(
    v.check(({ password, newPassword }) => password !== newPassword, fault('passwordUnchanged')),
    ['newPassword'],
  ),
);

interface PasswordFormProps {
  onChange: () => void;
  onClose: () => void;
}

function PasswordForm({ onChange, onClose }: PasswordFormProps) {
  const { t } = useTranslation();
  const form = useSchemaForm({
    schema: PasswordChange,
    initialValues: { password: '', newPassword: '', confirmation: '' },
  });

  async function change({ password, newPassword }: v.InferOutput<typeof PasswordChange>) {
    const body = { password: digestPassword(password), newPassword: digestPassword(newPassword) };
    await call(ownAccountEndpoints.changePassword, { body });
    showToast(t('profile.password.changed'));
    onChange();
    onClose();
  }

  return (
    <DialogForm
      form={form}
      onSubmit={form.submit(change)}
      submitLabel={t('profile.password.change')}
      onCancel={onClose}
    >
      <PasswordField
        {...form.getInputProps('password')}
        label={t('profile.password.current')}
        data-autofocus
      />
      <NewPasswordFields form={form} />
    </DialogForm>
  );
}

export function PasswordCard({ onChange }: Pick<PasswordFormProps, 'onChange'>) {
  const { t } = useTranslation();
  const [isOpen, { open, close }] = useDisclosure();

  return (
    <>
      <SettingsCard
        title={t('auth.password')}
        description={t('profile.password.description')}
        actions={
          <Button variant="default" onClick={open}>
            {t('profile.password.change')}
          </Button>
        }
      />
      <FormDialog opened={isOpen} title={t('profile.password.change')} onClose={close}>
        <PasswordForm onChange={onChange} onClose={close} />
      </FormDialog>
    </>
  );
}
