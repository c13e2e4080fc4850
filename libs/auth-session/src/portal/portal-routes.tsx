import type { Icon } from '@tabler/icons-react';
import type { Permission } from '@tajir/contracts';
import { ErrorState } from '@tajir/ui-kit';
import type { ComponentType } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, type RouteObject } from 'react-router';
import { RequirePermission } from '../session/require-permission';
import { RequireSession, SIGN_IN_PATH } from '../session/require-session';
import { useSession } from '../session/use-session';
import { SignInScreen } from '../sign-in/sign-in-screen';
import { DesktopOnly } from './desktop-only';
import { NotFoundScreen } from './not-found-screen';
import { PortalRoot, type RouteHandle } from './portal-root';

/** A signed-in screen: its route, its guard and its link in the sidebar. */
export interface ScreenRoute extends RouteHandle {
  path: string;
  icon: Icon;
  permission: Permission;
  Screen: ComponentType;
}

export interface SignedInRoutes {
  /** Surrounds the screens, and renders the router's outlet. */
  Frame: ComponentType;
  /** A user's home is the first of these that their role may open. */
  screens: ScreenRoute[];
}

function ToHome({ screens }: Pick<SignedInRoutes, 'screens'>) {
  const { grants } = useSession();
  const home = screens.find(({ permission }) => grants.includes(permission));
  return home && <Navigate to={home.path} replace />;
}

function Crash() {
  const { t } = useTranslation();
  return (
    <ErrorState isPage message={t('common.unexpectedError')} onRetry={() => location.reload()} />
  );
}

const titled = (title: RouteHandle['title']): RouteHandle => ({ title });

function toRoute({ path, title, permission, Screen }: ScreenRoute): RouteObject {
  return {
    path,
    handle: titled(title),
    // On each screen, so that the navigation outlives a crash.
    ErrorBoundary: Crash,
    element: (
      <RequirePermission permission={permission}>
        <Screen />
      </RequirePermission>
    ),
  };
}

export function portalRoutes({ Frame, screens }: SignedInRoutes): RouteObject[] {
  const signedIn: RouteObject[] = [
    { index: true, element: <ToHome screens={screens} /> },
    { Component: Frame, children: screens.map(toRoute) },
  ];
  const onDesktop: RouteObject[] = [
    { path: SIGN_IN_PATH, Component: SignInScreen, handle: titled('auth.signIn') },
    { Component: RequireSession, children: signedIn },
    { path: '*', Component: NotFoundScreen, handle: titled('shell.notFound.title') },
  ];
  return [
    {
      Component: PortalRoot,
      children: [{ Component: DesktopOnly, ErrorBoundary: Crash, children: onDesktop }],
    },
  ];
}
