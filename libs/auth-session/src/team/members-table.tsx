import { Box, Group, Text } from '@mantine/core';
import { call } from '@tajir/api-client';
import { teamEndpoints, type TeamAccess, type TeamMember } from '@tajir/contracts';
import {
  ConfirmDialog,
  DataTable,
  DateTime,
  EmptyState,
  FormDialog,
  Identifier,
  RowMenu,
  showToast,
  StatusBadge,
  useConfirmation,
  type DataColumn,
} from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { usePagedList } from '../loading/use-paged-list';
import { fullName } from '../session/full-name';
import { useSession } from '../session/use-session';
import { accessOf } from './access-of';
import { MemberForm } from './member-form';
import { placeColumns } from './place-columns';

function MemberName({ member }: { member: TeamMember }) {
  const { t } = useTranslation();
  const { id } = useSession();
  return (
    <Box py={8}>
      <Group gap={6} wrap="nowrap">
        <Text inherit fw={500} truncate>
          <bdi>{fullName(member)}</bdi>
        </Text>
        {member.id === id && <StatusBadge tone="neutral">{t('team.members.you')}</StatusBadge>}
        {member.isBlocked && <StatusBadge tone="failed">{t('users.status.blocked')}</StatusBadge>}
      </Group>
      <Text size="xs" c="dimmed" truncate>
        <Identifier value={member.email} />
      </Text>
    </Box>
  );
}

export function MembersTable() {
  const { t } = useTranslation();
  const { timeZone } = useSession().institution;
  const list = usePagedList('members', (query, signal) =>
    call(teamEndpoints.listTeamMembers, { query }, { signal }),
  );
  const [editing, setEditing] = useState<{ member: TeamMember; access: TeamAccess }>();
  const stopEditing = () => setEditing(undefined);

  const removal = useConfirmation(async ({ id }: TeamMember) => {
    await call(teamEndpoints.removeTeamMember, { params: { id } }).finally(list.reload);
    showToast(t('team.members.removed'));
  });

  function menuOf(member: TeamMember) {
    const access = accessOf(member);
    if (!access) return null;
    const actions = [
      { label: t('team.members.change'), onClick: () => setEditing({ member, access }) },
      { label: t('team.members.remove'), onClick: () => removal.ask(member), isDestructive: true },
    ];
    return <RowMenu label={t('team.actionsFor', { email: member.email })} actions={actions} />;
  }

  const columns: DataColumn<TeamMember>[] = [
    {
      key: 'member',
      header: t('team.members.member'),
      width: 280,
      cell: (member) => <MemberName member={member} />,
    },
    ...placeColumns(t),
    {
      key: 'twoStep',
      header: t('profile.twoStep.title'),
      cell: ({ hasTwoStep }) => t(hasTwoStep ? 'profile.twoStep.on' : 'profile.twoStep.off'),
    },
    {
      key: 'lastSignedInAt',
      header: t('users.lastSignIn'),
      width: 160,
      cell: ({ lastSignedInAt: at }) =>
        at ? <DateTime value={at} timeZone={timeZone} /> : t('users.never'),
    },
    { key: 'actions', header: t('team.actions'), width: 80, cell: menuOf },
  ];

  return (
    <>
      <DataTable
        label={t('team.members.title')}
        columns={columns}
        list={list}
        isUsuallyShort
        empty={
          <EmptyState title={t('team.members.empty')} description={t('team.members.emptyHint')} />
        }
      />
      <FormDialog
        opened={editing !== undefined}
        title={t('team.members.change')}
        onClose={stopEditing}
        width={520}
      >
        {editing && <MemberForm {...editing} onSaved={list.reload} onClose={stopEditing} />}
      </FormDialog>
      <ConfirmDialog
        {...removal.dialog}
        title={t('team.members.removeQuestion')}
        confirmLabel={t('team.members.remove')}
        isDestructive
      >
        {t('team.members.removeConsequence', { email: removal.subject?.email })}
      </ConfirmDialog>
    </>
  );
}
