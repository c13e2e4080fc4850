import { ErrorState, lazyScreen } from '@tajir/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, Outlet, type RouteObject } from 'react-router';
import { RequirePermission } from '../session/require-permission';
import { RequireSession } from '../session/require-session';
import { useSession } from '../session/use-session';
import { SignInScreen } from '../sign-in/sign-in-screen';
import { authSlice } from '../state/auth-slice';
import {
  isSwitchedOn,
  linkedScreens,
  type AppRoutes,
  type PublicRoute,
  type ScreenRoute,
  type StageRoute,
} from './app-routes';
import { DesktopOnly } from './desktop-only';
import { NotFoundScreen } from './not-found-screen';
import { PATHS } from './paths';
import { PortalRoot, type RouteHandle } from './portal-root';
import { SwitchedOff } from './switched-off';

const StageFrame = lazyScreen('stage-frame', () => import('./stage-frame'));

const SHARED_PUBLIC_SCREENS: PublicRoute[] = [
  { path: PATHS.signIn, title: 'auth.signIn', Screen: SignInScreen },
  {
    path: PATHS.forgotPassword,
    title: 'entry.forgot.title',
    isForPhones: true,
    Screen: lazyScreen('forgot-password', () => import('../recovery/forgot-password-screen')),
  },
  {
    path: PATHS.resetPassword,
    title: 'entry.reset.title',
    isForPhones: true,
    Screen: lazyScreen('reset-password', () => import('../recovery/reset-password-screen')),
  },
  {
    path: '/accept-invitation',
    title: 'entry.invitation.title',
    isForPhones: true,
    Screen: lazyScreen('accept-invitation', () => import('../recovery/accept-invitation-screen')),
  },
  {
    path: PATHS.inbox,
    title: 'inbox.title',
    isForPhones: true,
    Screen: lazyScreen('inbox', () => import('../inbox/inbox-screen')),
  },
];

function Crash() {
  const { t } = useTranslation();
  return (
    <ErrorState isPage message={t('common.unexpectedError')} onRetry={() => location.reload()} />
  );
}

function ToHome({ screens, stageScreens }: AppRoutes) {
  const session = useSession();
  const home =
    stageScreens.find(({ stages }) => stages.includes(session.currentStage)) ??
    linkedScreens(screens, session)[0];
  return home && <Navigate to={home.path} replace />;
}

function FrameOfStage({ Frame }: Pick<AppRoutes, 'Frame'>) {
  return useSession().currentStage === 'active' ? <Frame /> : <StageFrame />;
}

function LandingForStrangers({ Landing }: Pick<AppRoutes, 'Landing'>) {
  const auth = authSlice.useValue();
  return Landing && !auth ? <Landing /> : <Outlet />;
}

function GuardedScreen({ permission, needs, Screen }: ScreenRoute) {
  const session = useSession();
  const { grants, currentStage } = session;
  if (currentStage !== 'active' && !grants.includes(permission)) return <Navigate to="/" replace />;
  return (
    <RequirePermission permission={permission}>
      {needs && !isSwitchedOn({ needs }, session) ? (
        <SwitchedOff refusal={needs.refusal} applyAt={needs.applyAt} />
      ) : (
        <Screen />
      )}
    </RequirePermission>
  );
}

function StageScreen({ stages, Screen }: StageRoute) {
  return stages.includes(useSession().currentStage) ? <Screen /> : <Navigate to="/" replace />;
}

function toRoute({ path, title }: { path: string } & RouteHandle, element: ReactNode): RouteObject {
  // The boundary is on each screen, so that the navigation outlives a crash.
  return { path, handle: { title } satisfies RouteHandle, ErrorBoundary: Crash, element };
}

const toPublicRoute = (route: PublicRoute) => toRoute(route, <route.Screen />);

export function portalRoutes(app: AppRoutes): RouteObject[] {
  const publicScreens = [...SHARED_PUBLIC_SCREENS, ...app.publicScreens];
  const home: RouteObject = {
    element: <LandingForStrangers Landing={app.Landing} />,
    children: [
      { Component: RequireSession, children: [{ index: true, element: <ToHome {...app} /> }] },
    ],
  };
  const framed: RouteObject = {
    element: <FrameOfStage Frame={app.Frame} />,
    children: [
      ...app.screens.map((route) => toRoute(route, <GuardedScreen {...route} />)),
      ...app.stageScreens.map((route) => toRoute(route, <StageScreen {...route} />)),
    ],
  };
  const onDesktop: RouteObject[] = [
    home,
    { Component: RequireSession, children: [framed] },
    ...publicScreens.filter(({ isForPhones }) => !isForPhones).map(toPublicRoute),
    toRoute({ path: '*', title: 'shell.notFound.title' }, <NotFoundScreen />),
  ];
  return [
    {
      Component: PortalRoot,
      children: [
        ...publicScreens.filter(({ isForPhones }) => isForPhones).map(toPublicRoute),
        { Component: DesktopOnly, ErrorBoundary: Crash, children: onDesktop },
      ],
    },
  ];
}
