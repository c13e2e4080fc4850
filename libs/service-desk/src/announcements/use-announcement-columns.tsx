import { Text } from '@mantine/core';
import { useSession } from '@tajir/auth-session';
import type { SentAnnouncement } from '@tajir/contracts';
import { DateTime, Identifier, type DataColumn } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Audience, ReadShare } from './reach';

const inOneLine = (text: string, maxWidth: number, weight?: number) => (
  <Text inherit truncate dir="auto" w="fit-content" maw={maxWidth} fw={weight}>
    {text}
  </Text>
);

export function useAnnouncementColumns(): DataColumn<SentAnnouncement>[] {
  const { t } = useTranslation();
  const { timeZone } = useSession().institution;

  return [
    {
      key: 'title',
      header: t('announcements.heading'),
      width: 320,
      cell: ({ title }) => inOneLine(title, 320, 500),
    },
    {
      key: 'name',
      header: t('announcements.name'),
      width: 150,
      cell: ({ name }) => inOneLine(name, 170),
    },
    {
      key: 'number',
      header: t('announcements.number'),
      width: 80,
      cell: ({ number }) => <Identifier value={`#${number}`} />,
    },
    {
      key: 'audience',
      header: t('announcements.audience'),
      width: 160,
      cell: (announcement) => <Audience {...announcement} />,
    },
    {
      key: 'read',
      header: t('announcements.read'),
      width: 150,
      cell: (announcement) => <ReadShare {...announcement} />,
    },
    {
      key: 'createdAt',
      header: t('announcements.createdAt'),
      width: 170,
      cell: ({ createdAt }) => <DateTime value={createdAt} timeZone={timeZone} />,
    },
  ];
}
