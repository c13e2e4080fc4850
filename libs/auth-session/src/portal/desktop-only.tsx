import { IconDeviceDesktop } from '@tabler/icons-react';
import { EmptyState, PlainPage } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Outlet } from 'react-router';
import { isPhoneOrTablet } from './device';
import { useBrand } from './use-brand';

/** The guard above the routes that are not for phones. */
export function DesktopOnly() {
  const { t } = useTranslation();
  const brand = useBrand();
  if (!isPhoneOrTablet()) return <Outlet />;

  return (
    <PlainPage brand={brand}>
      <EmptyState
        isPage
        icon={IconDeviceDesktop}
        title={t('shell.desktopOnly.title')}
        description={t('shell.desktopOnly.message')}
      />
    </PlainPage>
  );
}
