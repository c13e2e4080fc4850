import type { Application } from '@tajir/contracts';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createHashRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import type { AppRoutes } from './app-routes';
import { ConfigFailure } from './config-failure';
import type { ConfigResult } from './load-config';
import { PortalContext } from './portal-context';
import { portalRoutes } from './portal-routes';
import { trackRecentLocations } from './recent-locations';

interface PortalDefinition extends AppRoutes {
  application: Application;
}

export type Mount = (root: HTMLElement, settings: ConfigResult) => void;

/** Makes an app of its routes, ready for `launch`. */
export function mountPortal({ application, ...routes }: PortalDefinition): Mount {
  return (root, settings) => {
    if (!settings.ok) return createRoot(root).render(<ConfigFailure failure={settings} />);

    const router = createHashRouter(portalRoutes(routes));
    const recentLocations = trackRecentLocations(router);
    createRoot(root).render(
      <StrictMode>
        <PortalContext value={{ application, config: settings.config, recentLocations }}>
          <RouterProvider router={router} />
        </PortalContext>
      </StrictMode>,
    );
  };
}
