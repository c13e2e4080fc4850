import { Anchor, Text } from '@mantine/core';
import { fullName, useSession } from '@tajir/auth-session';
import type { Manager } from '@tajir/contracts';
import { formatCount } from '@tajir/i18n';
import { DateTime, Identifier, RowMenu, type DataColumn, type RowAction } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { UserStatusBadge } from '../users/user-status';

export function useManagerColumns(
  actionsOf: (manager: Manager) => RowAction[],
): DataColumn<Manager>[] {
  const { t } = useTranslation();
  const { timeZone } = useSession().institution;

  return [
    {
      key: 'name',
      header: t('profile.details.name'),
      width: 160,
      isSortable: true,
      cell: (manager) => (
        <Text inherit fw={500} truncate>
          <bdi>{fullName(manager)}</bdi>
        </Text>
      ),
    },
    {
      key: 'contact',
      header: t('managers.contact'),
      width: 200,
      cell: ({ email, phone }) => (
        <div>
          <Identifier value={email} />
          <Text size="xs" c="dimmed">
            {phone && <Identifier value={phone} />}
          </Text>
        </div>
      ),
    },
    {
      key: 'status',
      header: t('users.statusLabel'),
      width: 100,
      cell: ({ status }) => <UserStatusBadge status={status} />,
    },
    {
      key: 'lastSignedInAt',
      header: t('users.lastSignIn'),
      width: 150,
      cell: ({ lastSignedInAt: at }) =>
        at ? <DateTime value={at} timeZone={timeZone} /> : t('users.never'),
    },
    {
      key: 'merchants',
      header: t('managers.merchants'),
      width: 90,
      align: 'end',
      cell: ({ id, merchantCount }) => (
        <Anchor inherit component={Link} to={`/merchants?relationManagerId=${id}`}>
          {formatCount(merchantCount)}
        </Anchor>
      ),
    },
    {
      key: 'applications',
      header: t('managers.openApplications'),
      align: 'end',
      cell: ({ openApplicationCount }) => formatCount(openApplicationCount),
    },
    {
      key: 'actions',
      header: t('team.actions'),
      align: 'end',
      width: 80,
      cell: (manager) => (
        <RowMenu
          label={t('team.actionsFor', { email: manager.email })}
          actions={actionsOf(manager)}
        />
      ),
    },
  ];
}
