import { Button, Group, Stack } from '@mantine/core';
import { IconPlus, IconSearch, IconUsers } from '@tabler/icons-react';
import { call } from '@tajir/api-client';
import { fullName } from '@tajir/auth-session';
import {
  managerEndpoints,
  Search,
  userEndpoints,
  type Manager,
  type ManagerRole,
} from '@tajir/contracts';
import { useAddress, useOpenRecord, usePagedList } from '@tajir/data-kit';
import {
  DataTable,
  EmptyState,
  FormDialog,
  PageHeader,
  SearchField,
  showErrorToast,
  showToast,
  type RowAction,
} from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';
import { UserDrawer } from '../users/user-drawer';
import { ManagerForm } from './manager-form';
import { RemovalForm } from './removal-form';
import { useManagerColumns } from './use-manager-columns';

const Sort = managerEndpoints.listManagers.query.entries.sort;

type Task = { kind: 'add'; manager?: undefined } | { kind: 'edit' | 'remove'; manager: Manager };

function ManagerList({ userType }: { userType: ManagerRole }) {
  const { t } = useTranslation();
  const { params, change } = useAddress();
  const open = useOpenRecord();
  // The task stays while its dialog fades, so that its words do too.
  const [task, setTask] = useState<Task>({ kind: 'add' });
  const [isDialogOpen, setIsDialogOpen] = useState(false);

  const search = v.parse(v.fallback(Search, ''), params.get('search')) ?? '';
  const sort = v.parse(v.fallback(Sort, Sort.default), params.get('sort'));
  const criteria = { search, sort, filters: { userType: { eq: userType } } };
  const list = usePagedList(criteria, (page, signal) =>
    call(managerEndpoints.listManagers, { query: { ...criteria, ...page } }, { signal }),
  );

  function begin(next: Task) {
    setTask(next);
    setIsDialogOpen(true);
  }

  function finish() {
    setIsDialogOpen(false);
    list.reload();
  }

  function resendInvitation({ id }: Manager) {
    call(userEndpoints.resendStaffInvitation, { params: { id } }).then(
      () => showToast(t('users.actions.resend.done')),
      showErrorToast,
    );
  }

  const columns = useManagerColumns((manager): RowAction[] => [
    { label: t('managers.edit'), onClick: () => begin({ kind: 'edit', manager }) },
    ...(manager.status === 'invited'
      ? [{ label: t('users.actions.resend.label'), onClick: () => resendInvitation(manager) }]
      : []),
    {
      label: t('users.actions.remove.label'),
      isDestructive: true,
      onClick: () => begin({ kind: 'remove', manager }),
    },
  ]);

  const title = t(`managers.${userType}.title`);
  const inviteLabel = t(`managers.${userType}.invite`);
  const dialogTitle = task.manager
    ? t(`managers.titles.${task.kind}`, { name: fullName(task.manager) })
    : inviteLabel;

  return (
    <>
      <PageHeader
        title={title}
        description={t('managers.description')}
        actions={
          <Button
            leftSection={<IconPlus size={16} aria-hidden />}
            onClick={() => begin({ kind: 'add' })}
          >
            {inviteLabel}
          </Button>
        }
      />
      <Stack gap="sm">
        <Group>
          <SearchField
            label={t('users.searchPeople')}
            value={search}
            onChange={(typed) => change({ search: typed }, { replace: search !== '' })}
          />
        </Group>
        <DataTable
          label={title}
          columns={columns}
          list={list}
          isUsuallyShort
          sort={sort}
          onSortChange={(chosen) => change({ sort: chosen })}
          rowLink={open.linkTo}
          activeRowId={open.id}
          empty={
            <EmptyState
              icon={search ? IconSearch : IconUsers}
              title={t(search ? 'users.noMatches' : `managers.${userType}.none`)}
              description={!search && t('managers.noneHint')}
            />
          }
        />
      </Stack>
      <UserDrawer onChange={list.reload} />
      <FormDialog opened={isDialogOpen} title={dialogTitle} onClose={finish}>
        {task.kind === 'remove' ? (
          <RemovalForm managerId={task.manager.id} onRemoved={finish} onCancel={finish} />
        ) : (
          <ManagerForm
            userType={userType}
            manager={task.manager}
            onSaved={finish}
            onCancel={finish}
          />
        )}
      </FormDialog>
    </>
  );
}

export const ManagersScreen = () => <ManagerList userType="relationship_manager" />;

export const RepresentativesScreen = () => <ManagerList userType="representative" />;
