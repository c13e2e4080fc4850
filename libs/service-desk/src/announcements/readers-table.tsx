import { Text } from '@mantine/core';
import { call } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import { notificationEndpoints, type AnnouncementReader } from '@tajir/contracts';
import { usePagedList } from '@tajir/data-kit';
import { DataTable, DateTime, type DataColumn } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';

export function ReadersTable({ id }: { id: string }) {
  const { t } = useTranslation();
  const { timeZone } = useSession().institution;
  const list = usePagedList(id, (query, signal) =>
    call(notificationEndpoints.listNotificationReaders, { params: { id }, query }, { signal }),
  );

  const columns: DataColumn<AnnouncementReader>[] = [
    {
      key: 'name',
      header: t('announcements.readers.person'),
      width: 240,
      cell: ({ name, email, businessName }) => (
        <Text component="div" inherit maw={240} title={email}>
          <Text inherit truncate>
            <bdi>{name}</bdi>
          </Text>
          <Text size="xs" c="dimmed" truncate>
            <bdi>{businessName}</bdi>
          </Text>
        </Text>
      ),
    },
    {
      key: 'readAt',
      header: t('announcements.readers.readAt'),
      width: 150,
      cell: ({ readAt }) => <DateTime value={readAt} timeZone={timeZone} />,
    },
  ];

  return (
    <DataTable
      label={t('announcements.readers.title')}
      columns={columns}
      list={list}
      isUsuallyShort
      empty={
        <Text size="sm" c="dimmed" p="md" ta="center">
          {t('announcements.readers.none')}
        </Text>
      }
    />
  );
}
