import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconUsers } from '@tabler/icons-react';
import { call } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import {
  institutionSettingsEndpoints,
  NewAdmin,
  USER_STATUSES,
  userEndpoints,
} from '@tajir/contracts';
import { useOpenRecord, usePagedList } from '@tajir/data-kit';
import {
  DataTable,
  DialogForm,
  EmptyState,
  FormDialog,
  SettingsCard,
  showToast,
  useSchemaForm,
} from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { PersonFields } from '../managers/person-fields';
import { useUserColumns } from '../users/use-user-columns';
import { UserDrawer } from '../users/user-drawer';

const PRESENT_ADMINS = {
  userType: { eq: 'admin' as const },
  status: { in: USER_STATUSES.filter((status) => status !== 'removed') },
};

function AdminForm({ onInvited, onClose }: { onInvited: () => void; onClose: () => void }) {
  const { t } = useTranslation();
  const { code: fiCode } = useSession().institution;
  const form = useSchemaForm({
    schema: NewAdmin,
    initialValues: { firstName: '', lastName: '', email: '', fiCode },
    fieldOfRefusal: { EMAIL_TAKEN: 'email' },
  });

  async function invite(body: NewAdmin) {
    await call(institutionSettingsEndpoints.inviteAdmin, { body });
    showToast(t('users.actions.resend.done'));
    onInvited();
    onClose();
  }

  return (
    <DialogForm
      form={form}
      onSubmit={form.submit(invite)}
      submitLabel={t('managers.invite')}
      onCancel={onClose}
    >
      <PersonFields propsOf={form.getInputProps} emailHint={t('managers.emailHint')} />
    </DialogForm>
  );
}

export function AdminsCard() {
  const { t } = useTranslation();
  const mayInvite = useSession().grants.includes('institutions:manage');
  const open = useOpenRecord();
  const [isInviting, inviting] = useDisclosure();
  const columns = useUserColumns(['role', 'business', 'createdAt']);
  const list = usePagedList('admins', (page, signal) => {
    const query = { ...page, filters: PRESENT_ADMINS, sort: 'email' as const };
    return call(userEndpoints.listUsers, { query }, { signal });
  });

  return (
    <>
      <SettingsCard
        title={t('institutions.admins.title')}
        description={t('institutions.admins.description')}
        actions={
          mayInvite && (
            <Button variant="default" onClick={inviting.open}>
              {t('institutions.admins.invite')}
            </Button>
          )
        }
      >
        <DataTable
          label={t('institutions.admins.title')}
          columns={columns.map((column) => ({ ...column, isSortable: false }))}
          list={list}
          isUsuallyShort
          rowLink={open.linkTo}
          activeRowId={open.id}
          empty={
            <EmptyState
              icon={IconUsers}
              title={t('institutions.admins.none')}
              description={t('institutions.admins.noneHint')}
            />
          }
        />
      </SettingsCard>
      <UserDrawer onChange={list.reload} />
      <FormDialog
        opened={isInviting}
        title={t('institutions.admins.invite')}
        onClose={inviting.close}
      >
        <AdminForm onInvited={list.reload} onClose={inviting.close} />
      </FormDialog>
    </>
  );
}
