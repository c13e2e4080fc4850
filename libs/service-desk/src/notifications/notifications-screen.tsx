import { Button, SegmentedControl, Stack } from '@mantine/core';
import { IconBell } from '@tabler/icons-react';
import { call } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import { notificationEndpoints as endpoints, type MerchantNotification } from '@tajir/contracts';
import { RecordDrawer, useAddress, useOpenRecord, usePagedList } from '@tajir/data-kit';
import { DataTable, DateTime, EmptyState, PageHeader, type DataColumn } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { NotificationDetail } from './notification-detail';
import { NotificationSummary } from './notification-summary';
import classes from './notifications.module.css';
import { useOnMarked, useReadMarks } from './use-read-marks';

const VIEWS = ['all', 'unread'] as const;

function useColumns(): DataColumn<MerchantNotification>[] {
  const { t } = useTranslation();
  const { timeZone } = useSession().institution;
  return [
    {
      key: 'notification',
      header: t('notifications.one'),
      width: 760,
      cell: (notification) => (
        <div className={classes.cell}>
          <NotificationSummary notification={notification} />
        </div>
      ),
    },
    {
      key: 'createdAt',
      header: t('notifications.received'),
      width: 170,
      cell: ({ createdAt }) => <DateTime value={createdAt} timeZone={timeZone} />,
    },
  ];
}

export function NotificationsScreen() {
  const { t } = useTranslation();
  const { institution, merchantId } = useSession();
  const { params, change } = useAddress();
  const openRecord = useOpenRecord();
  const { markAllRead } = useReadMarks();
  const columns = useColumns();

  const show = VIEWS.find((view) => view === params.get('show')) ?? 'all';
  const whose = { fiCode: institution.code, merchantId: merchantId ?? undefined };
  const list = usePagedList([whose, show], (page, signal) =>
    call(endpoints.listNotifications, { query: { ...whose, show, ...page } }, { signal }),
  );
  useOnMarked(list.reload);
  const newest = list.firstPage?.unread ? list.firstPage.data[0] : undefined;
  const emptiness = show === 'unread' ? 'allRead' : 'empty';

  return (
    <>
      <PageHeader
        title={t('notifications.title')}
        description={t('notifications.description')}
        actions={
          <Button
            variant="default"
            disabled={!newest}
            onClick={() => newest && markAllRead(newest.id)}
          >
            {t('notifications.markAllRead')}
          </Button>
        }
      />
      <Stack gap="sm">
        <SegmentedControl
          w="fit-content"
          aria-label={t('notifications.views.label')}
          data={VIEWS.map((value) => ({ value, label: t(`notifications.views.${value}`) }))}
          value={show}
          onChange={(view) => change({ show: view })}
        />
        <DataTable
          label={t('notifications.title')}
          columns={columns}
          list={list}
          rowLink={openRecord.linkTo}
          activeRowId={openRecord.id}
          empty={
            <EmptyState
              icon={IconBell}
              title={t(`notifications.${emptiness}.title`)}
              description={t(`notifications.${emptiness}.text`)}
            />
          }
        />
      </Stack>
      <RecordDrawer
        title={t('notifications.one')}
        id={openRecord.id}
        knownRows={list.rows}
        load={(id, signal) =>
          call(endpoints.getNotification, { params: { id }, query: whose }, { signal })
        }
        render={(notification) => <NotificationDetail notification={notification} />}
        onClose={openRecord.close}
      />
    </>
  );
}
