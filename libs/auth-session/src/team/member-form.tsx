import { Text } from '@mantine/core';
import { call } from '@tajir/api-client';
import { TeamAccess, teamEndpoints, type TeamMember } from '@tajir/contracts';
import { DialogForm, Identifier, showToast, useSchemaForm } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { fullName } from '../session/full-name';
import { AccessFields } from './access-fields';

interface MemberFormProps {
  member: TeamMember;
  access: TeamAccess;
  onSaved: () => void;
  onClose: () => void;
}

export function MemberForm({ member, access, onSaved, onClose }: MemberFormProps) {
  const { t } = useTranslation();
  const form = useSchemaForm({ schema: TeamAccess, initialValues: access });

  async function save(body: TeamAccess) {
    await call(teamEndpoints.updateTeamMember, { params: { id: member.id }, body });
    showToast(t('team.members.changed'));
    onSaved();
    onClose();
  }

  return (
    <DialogForm form={form} onSubmit={form.submit(save)} onCancel={onClose}>
      <Text c="dimmed">
        <bdi>{fullName(member)}</bdi> · <Identifier value={member.email} />
      </Text>
      <AccessFields form={form} />
    </DialogForm>
  );
}
