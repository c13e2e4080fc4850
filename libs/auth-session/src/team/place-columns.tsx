import { Text } from '@mantine/core';
import type { DataColumn } from '@tajir/ui-kit';
import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import type { Place } from './access-of';

function OutletsCell({ outlets }: Pick<Place, 'outlets'>) {
  const { t } = useTranslation();
  if (!outlets) return t('auth.allOutlets');

  const names = outlets.map(({ outletId, outletName }) => outletName || outletId);
  return (
    <Text inherit truncate title={names.join('\n')}>
      {names.length === 1 ? <bdi>{names[0]}</bdi> : t('team.outletCount', { count: names.length })}
    </Text>
  );
}

/** The columns that members and invitations share. */
export const placeColumns = (t: TFunction): DataColumn<Place>[] => [
  { key: 'role', header: t('team.role'), width: 120, cell: ({ role }) => t(`auth.roles.${role}`) },
  {
    key: 'outlets',
    header: t('team.outlets'),
    width: 200,
    cell: (row) => <OutletsCell {...row} />,
  },
];
