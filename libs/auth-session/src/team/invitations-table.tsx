import { call } from '@tajir/api-client';
import { teamEndpoints, type Invitation, type TeamAccess } from '@tajir/contracts';
import {
  ConfirmDialog,
  DataTable,
  DateTime,
  EmptyState,
  Identifier,
  RowMenu,
  showErrorToast,
  showToast,
  StatusBadge,
  useConfirmation,
  type DataColumn,
  type PagedRows,
} from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { useSession } from '../session/use-session';
import { accessOf } from './access-of';
import { placeColumns } from './place-columns';

export function InvitationsTable({ list }: { list: PagedRows<Invitation> }) {
  const { t } = useTranslation();
  const { timeZone } = useSession().institution;

  const withdrawal = useConfirmation(async ({ id }: Invitation) => {
    await call(teamEndpoints.withdrawInvitation, { params: { id } }).finally(list.reload);
    showToast(t('team.invitations.withdrawn'));
  });

  function sendAgain(email: string, access: TeamAccess) {
    call(teamEndpoints.inviteTeamMember, { body: { email, ...access } })
      .finally(list.reload)
      .then(() => showToast(t('team.invitations.sent', { email })), showErrorToast);
  }

  function menuOf(invitation: Invitation) {
    const { email } = invitation;
    const access = accessOf(invitation);
    if (!access) return null;
    const actions = [
      { label: t('team.invitations.sendAgain'), onClick: () => sendAgain(email, access) },
      {
        label: t('team.invitations.withdraw'),
        onClick: () => withdrawal.ask(invitation),
        isDestructive: true,
      },
    ];
    return <RowMenu label={t('team.actionsFor', { email })} actions={actions} />;
  }

  const columns: DataColumn<Invitation>[] = [
    {
      key: 'email',
      header: t('auth.email'),
      width: 280,
      cell: ({ email }) => <Identifier value={email} />,
    },
    ...placeColumns(t),
    {
      key: 'status',
      header: t('users.statusLabel'),
      cell: ({ isExpired }) => (
        <StatusBadge tone={isExpired ? 'ended' : 'waiting'}>
          {t(isExpired ? 'team.invitations.expired' : 'team.invitations.waiting')}
        </StatusBadge>
      ),
    },
    {
      key: 'expiresAt',
      header: t('team.invitations.validUntil'),
      width: 160,
      cell: ({ expiresAt }) => <DateTime value={expiresAt} timeZone={timeZone} />,
    },
    { key: 'actions', header: t('team.actions'), width: 80, cell: menuOf },
  ];

  return (
    <>
      <DataTable
        label={t('team.invitations.title')}
        columns={columns}
        list={list}
        isUsuallyShort
        empty={<EmptyState title={t('team.invitations.empty')} />}
      />
      <ConfirmDialog
        {...withdrawal.dialog}
        title={t('team.invitations.withdrawQuestion')}
        confirmLabel={t('team.invitations.withdraw')}
        isDestructive
      >
        {t('team.invitations.withdrawConsequence', { email: withdrawal.subject?.email })}
      </ConfirmDialog>
    </>
  );
}
