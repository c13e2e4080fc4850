import { Text } from '@mantine/core';
import { fullName, useSession } from '@tajir/auth-session';
import type { User } from '@tajir/contracts';
import { dayInZone } from '@tajir/domain';
import { DateTime, DayText, Identifier, type DataColumn } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { UserStatusBadge } from './user-status';

const textOrDash = (text: string | null) => (
  <Text inherit truncate>
    <bdi>{text || '—'}</bdi>
  </Text>
);

export function useUserColumns(leftOut: string[]): DataColumn<User>[] {
  const { t } = useTranslation();
  const { timeZone } = useSession().institution;

  const columns: DataColumn<User>[] = [
    {
      key: 'email',
      header: t('auth.email'),
      width: 220,
      isSortable: true,
      cell: ({ email }) => (
        <Text inherit fw={500} truncate>
          <Identifier value={email} />
        </Text>
      ),
    },
    { key: 'name', header: t('profile.details.name'), cell: (user) => textOrDash(fullName(user)) },
    {
      key: 'status',
      header: t('users.statusLabel'),
      width: 110,
      cell: ({ status }) => <UserStatusBadge status={status} />,
    },
    { key: 'role', header: t('team.role'), cell: ({ userType }) => t(`auth.roles.${userType}`) },
    {
      key: 'business',
      header: t('profile.details.business'),
      width: 180,
      cell: ({ businessName }) => textOrDash(businessName),
    },
    {
      key: 'lastSignedInAt',
      header: t('users.lastSignIn'),
      cell: ({ lastSignedInAt: at }) =>
        at ? <DateTime value={at} timeZone={timeZone} /> : t('users.never'),
    },
    {
      key: 'createdAt',
      header: t('users.created'),
      isSortable: true,
      cell: ({ createdAt }) => <DayText value={dayInZone(new Date(createdAt), timeZone)} />,
    },
  ];
  return columns.filter(({ key }) => !leftOut.includes(key));
}
