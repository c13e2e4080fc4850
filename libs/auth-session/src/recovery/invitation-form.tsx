import { Button, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { PersonName } from '@tajir/contracts';
import { ConfirmedPassword, FormFailure, NewPasswordFields, useSchemaForm } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';
import { AccountEmail } from './account-email';

const Invitee = v.intersect([
  v.object({ firstName: PersonName, lastName: PersonName }),
  ConfirmedPassword,
]);
export type Invitee = v.InferOutput<typeof Invitee>;

interface InvitationFormProps {
  invited: { email: string; firstName?: string; lastName?: string };
  onSubmit: (invitee: Invitee) => unknown;
}

export function InvitationForm({ invited, onSubmit }: InvitationFormProps) {
  const { t } = useTranslation();
  const { email, firstName = '', lastName = '' } = invited;
  const form = useSchemaForm({
    schema: Invitee,
    initialValues: { firstName, lastName, newPassword: '', confirmation: '' },
  });

  return (
    <form noValidate onSubmit={form.submit(onSubmit)}>
      <Stack>
        <FormFailure>{form.failure}</FormFailure>
        <AccountEmail email={email} />
        <SimpleGrid cols={2} spacing="sm">
          <TextInput
            {...form.getInputProps('firstName')}
            label={t('entry.invitation.firstName')}
            size="md"
            autoComplete="given-name"
          />
          <TextInput
            {...form.getInputProps('lastName')}
            label={t('entry.invitation.lastName')}
            size="md"
            autoComplete="family-name"
          />
        </SimpleGrid>
        <NewPasswordFields form={form} label={t('auth.password')} size="md" />
        <Button type="submit" size="md" mt={4} loading={form.submitting}>
          {t('entry.invitation.accept')}
        </Button>
      </Stack>
    </form>
  );
}
