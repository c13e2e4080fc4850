import { Button, Group, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconPlus, IconSearch, IconSpeakerphone } from '@tabler/icons-react';
import { useSession } from '@tajir/auth-session';
import { Search } from '@tajir/contracts';
import { RecordDrawer, useAddress, useOpenRecord, usePagedList } from '@tajir/data-kit';
import { DataTable, EmptyState, PageHeader, SearchField } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';
import { getAnnouncement, listAnnouncements } from './announcement-calls';
import { AnnouncementDetail } from './announcement-detail';
import { AnnouncementDialog } from './announcement-form';
import { useAnnouncementColumns } from './use-announcement-columns';

export function AnnouncementsScreen() {
  const { t } = useTranslation();
  const fiCode = useSession().institution.code;
  const { params, change } = useAddress();
  const openRecord = useOpenRecord();
  const columns = useAnnouncementColumns();
  const [isWriting, writing] = useDisclosure();

  const search = v.parse(v.fallback(Search, ''), params.get('search')) ?? '';
  const list = usePagedList([fiCode, search], (page, signal) =>
    listAnnouncements({ fiCode, search, ...page }, signal),
  );

  return (
    <>
      <PageHeader
        title={t('notifications.title')}
        description={t('announcements.description')}
        actions={
          <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={writing.open}>
            {t('announcements.new')}
          </Button>
        }
      />
      <Stack gap="sm">
        <Group>
          <SearchField
            label={t('announcements.search')}
            value={search}
            onChange={(typed) => change({ search: typed }, { replace: search !== '' })}
          />
        </Group>
        <DataTable
          label={t('notifications.title')}
          columns={columns}
          list={list}
          rowLink={openRecord.linkTo}
          activeRowId={openRecord.id}
          empty={
            <EmptyState
              icon={search ? IconSearch : IconSpeakerphone}
              title={t(search ? 'announcements.noMatches' : 'announcements.none')}
              description={!search && t('announcements.noneHint')}
            />
          }
        />
      </Stack>

      <RecordDrawer
        title={t('notifications.one')}
        id={openRecord.id}
        knownRows={list.rows}
        load={getAnnouncement}
        render={(loaded) => <AnnouncementDetail loaded={loaded} onChanged={list.reload} />}
        onClose={openRecord.close}
      />
      <AnnouncementDialog opened={isWriting} onClose={writing.close} onSaved={list.reload} />
    </>
  );
}
