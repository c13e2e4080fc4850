import { IconDeviceDesktop } from '@tabler/icons-react';
import { EmptyState, PlainPage } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Outlet } from 'react-router';
import { useBrand } from './use-brand';

/** Goes by the device, since a narrow window on a computer is no phone. */
function isPhoneOrTablet({ userAgent, maxTouchPoints }: Navigator): boolean {
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  const isIpad = userAgent.includes('Macintosh') && maxTouchPoints > 1;
  return isIpad || /Android|iPhone|iPad|Mobi/.test(userAgent);
}

/** The guard above the routes that are not for phones. */
export function DesktopOnly() {
  const { t } = useTranslation();
  const brand = useBrand();
  if (!isPhoneOrTablet(navigator)) return <Outlet />;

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
