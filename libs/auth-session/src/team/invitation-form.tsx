import { call } from '@tajir/api-client';
import { teamEndpoints, type TeamAccess } from '@tajir/contracts';
import { DialogForm, EmailField, showToast, useSchemaForm } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { AccessFields } from './access-fields';

type InvitationRequest = TeamAccess & { email: string };

const BLANK: InvitationRequest = { email: '', role: 'cashier', outlets: null };

interface InvitationFormProps {
  onSent: () => void;
  onClose: () => void;
}

export function InvitationForm({ onSent, onClose }: InvitationFormProps) {
  const { t } = useTranslation();
  const form = useSchemaForm({
    schema: teamEndpoints.inviteTeamMember.body,
    initialValues: BLANK,
    fieldOfRefusal: { EMAIL_TAKEN: 'email' },
  });

  async function invite(body: InvitationRequest) {
    const { email } = await call(teamEndpoints.inviteTeamMember, { body });
    showToast(t('team.invitations.sent', { email }));
    onSent();
    onClose();
  }

  return (
    <DialogForm
      form={form}
      onSubmit={form.submit(invite)}
      submitLabel={t('team.invitations.send')}
      onCancel={onClose}
    >
      <EmailField
        {...form.getInputProps('email')}
        label={t('auth.email')}
        autoComplete="off"
        data-autofocus
      />
      <AccessFields form={form} />
    </DialogForm>
  );
}
