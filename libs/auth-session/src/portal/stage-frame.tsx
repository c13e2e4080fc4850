import { Button } from '@mantine/core';
import { IconArrowLeft } from '@tabler/icons-react';
import { Brand, Preferences } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link, Outlet, useMatch } from 'react-router';
import { IdleGuard } from '../idle/idle-guard';
import { AccountMenu } from '../session/account-menu';
import { PATHS } from './paths';
import classes from './stage-frame.module.css';
import { useBrand } from './use-brand';

/** The shell around someone whose account is not active yet. It has no navigation to offer. */
export default function StageFrame() {
  const { t } = useTranslation();
  const isOnProfile = useMatch(PATHS.profile) !== null;

  return (
    <>
      <IdleGuard />
      <header className={classes.header}>
        <div className={classes.brand}>
          <Brand {...useBrand()} />
        </div>
        <Preferences />
        <AccountMenu />
      </header>
      <main className={classes.content}>
        {isOnProfile && (
          <Button
            component={Link}
            to="/"
            variant="subtle"
            size="compact-sm"
            mb="md"
            leftSection={<IconArrowLeft size={16} aria-hidden />}
          >
            {t('auth.backToSetUp')}
          </Button>
        )}
        <Outlet />
      </main>
    </>
  );
}
