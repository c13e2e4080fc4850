import { Button } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useSelectedOutlet, useSession } from '@tajir/auth-session';
import { PageHeader } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { RequestList } from './request-list';
import { REQUESTS_PATH } from './request-paths';

export function RequestsScreen() {
  const { t } = useTranslation();
  const { merchantId, grants } = useSession();
  const outlet = useSelectedOutlet();

  const newRequest = grants.includes('requests:create') && (
    <Button
      component={Link}
      to={`${REQUESTS_PATH}/new`}
      leftSection={<IconPlus size={16} aria-hidden />}
    >
      {t('requests.new')}
    </Button>
  );

  return (
    <>
      <PageHeader
        title={t('reports.requests.title')}
        description={outlet ? <bdi>{outlet.outletName}</bdi> : t('requests.description')}
        actions={newRequest}
      />
      <RequestList
        merchantId={merchantId ?? undefined}
        outletId={outlet?.outletId}
        firstAction={newRequest}
      />
    </>
  );
}

export function StaffRequestsScreen() {
  const { t } = useTranslation();

  return (
    <>
      <PageHeader
        title={t('reports.requests.title')}
        description={t('requests.staffDescription')}
      />
      <RequestList />
    </>
  );
}
