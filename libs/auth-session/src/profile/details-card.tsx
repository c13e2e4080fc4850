import { Button, Group, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { call } from '@tajir/api-client';
import { ownAccountEndpoints, PersonName } from '@tajir/contracts';
import {
  DetailList,
  DialogForm,
  FormDialog,
  Identifier,
  SettingsCard,
  showToast,
  StatusBadge,
  useSchemaForm,
} from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';
import { fullName } from '../session/full-name';
import { storeSession } from '../session/session-actions';
import { useSession } from '../session/use-session';

const Name = v.object({ firstName: PersonName, lastName: PersonName });

function NameForm({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const { firstName, lastName } = useSession();
  const form = useSchemaForm({ schema: Name, initialValues: { firstName, lastName } });

  async function save(body: v.InferOutput<typeof Name>) {
    storeSession(await call(ownAccountEndpoints.updateAccount, { body }));
    showToast(t('profile.details.saved'));
    onClose();
  }

  return (
    <DialogForm form={form} onSubmit={form.submit(save)} onCancel={onClose}>
      <TextInput
        {...form.getInputProps('firstName')}
        label={t('profile.details.firstName')}
        autoComplete="given-name"
        data-autofocus
      />
      <TextInput
        {...form.getInputProps('lastName')}
        label={t('profile.details.lastName')}
        autoComplete="family-name"
      />
    </DialogForm>
  );
}

export function DetailsCard() {
  const { t } = useTranslation();
  const session = useSession();
  const { email, phone, isPhoneVerified, userType, merchantId, businessName } = session;
  const [isEditing, editor] = useDisclosure();

  const items = [
    { label: t('profile.details.name'), value: <bdi>{fullName(session) || '—'}</bdi> },
    { label: t('auth.email'), value: <Identifier value={email} /> },
    phone !== null && {
      label: t('profile.details.phone'),
      value: (
        <Group gap="xs">
          <Identifier value={phone} />
          {!isPhoneVerified && (
            <StatusBadge tone="waiting">{t('profile.details.unverified')}</StatusBadge>
          )}
        </Group>
      ),
    },
    { label: t('team.role'), value: t(`auth.roles.${userType}`) },
    businessName !== null && {
      label: t('profile.details.business'),
      value: <bdi>{businessName}</bdi>,
    },
    merchantId !== null && {
      label: t('auth.merchantId'),
      value: <Identifier value={merchantId} copyable />,
    },
    { label: t('auth.institution'), value: <bdi>{session.institution.name}</bdi> },
  ];

  return (
    <>
      <SettingsCard
        title={t('profile.details.title')}
        actions={
          <Button variant="default" onClick={editor.open}>
            {t('profile.details.edit')}
          </Button>
        }
      >
        <DetailList items={items.filter((item) => item !== false)} />
      </SettingsCard>
      <FormDialog opened={isEditing} title={t('profile.details.edit')} onClose={editor.close}>
        <NameForm onClose={editor.close} />
      </FormDialog>
    </>
  );
}
