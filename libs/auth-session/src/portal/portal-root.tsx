import { VisuallyHidden } from '@mantine/core';
import { useDocumentTitle, useNetwork } from '@mantine/hooks';
import { pendingCalls } from '@tajir/api-client';
import { LoadingBar, OfflineNotice, UiProvider } from '@tajir/ui-kit';
import { useFavicon } from '@tajir/ui-kit/favicon';
import type { ParseKeys } from 'i18next';
import { useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { Outlet, useMatches } from 'react-router';
import { useBrand } from './use-brand';

export interface RouteHandle {
  title: ParseKeys;
}

function useScreenTitle(): string | undefined {
  const { t } = useTranslation();
  const handle = useMatches().at(-1)?.handle as RouteHandle | undefined;
  return handle && t(handle.title);
}

/** Apart from the root, so that a call starting or ending renders nothing else again. */
function ConnectionStatus() {
  const isLoading = useSyncExternalStore(pendingCalls.subscribe, () => pendingCalls.count() > 0);
  const { online } = useNetwork();
  return (
    <>
      {isLoading && <LoadingBar />}
      {!online && <OfflineNotice />}
    </>
  );
}

/** What surrounds every route. */
export function PortalRoot() {
  const brand = useBrand();
  const title = `${useScreenTitle() ?? brand.caption} · ${brand.name}`;
  useDocumentTitle(title);
  useFavicon(brand.logoUrl);

  return (
    <UiProvider brandColour={brand.colour}>
      <ConnectionStatus />
      <Outlet />
      {/* No page loads, so nothing else tells a screen reader that the screen has changed. */}
      <VisuallyHidden aria-live="polite" aria-atomic top={0}>
        {title}
      </VisuallyHidden>
    </UiProvider>
  );
}
