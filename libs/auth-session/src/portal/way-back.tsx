import { Button } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import { usePortal } from './portal-context';

/** The buttons that lead out of a dead end. */
export function WayBack() {
  const { t } = useTranslation();
  const { recentLocations } = usePortal();
  // The list changes with the address.
  useLocation();

  return (
    <>
      {recentLocations.list().length > 0 && (
        <Button variant="default" onClick={() => recentLocations.goBack()}>
          {t('shell.goBack')}
        </Button>
      )}
      <Button component={Link} to="/">
        {t('shell.goHome')}
      </Button>
    </>
  );
}
