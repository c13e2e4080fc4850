import { Button } from '@mantine/core';
import { IconClockPause } from '@tabler/icons-react';
import { PageHeader } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { UsersList } from './users-list';

export function UsersScreen() {
  const { t } = useTranslation();

  return (
    <>
      <PageHeader
        title={t('users.title')}
        description={t('users.description')}
        actions={
          <Button
            component={Link}
            to={{ search: 'status=dormant' }}
            variant="default"
            leftSection={<IconClockPause size={16} aria-hidden />}
          >
            {t('users.status.dormant')}
          </Button>
        }
      />
      <UsersList />
    </>
  );
}
