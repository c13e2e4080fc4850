import type { Icon } from '@tabler/icons-react';
import type { ErrorCode, Permission, Session, Stage } from '@tajir/contracts';
import type { ParseKeys } from 'i18next';
import type { ComponentType } from 'react';

interface Route {
  /** May hold parameters, as in `/applications/:id`. */
  path: string;
  title: ParseKeys;
  Screen: ComponentType;
}

type Feature = keyof NonNullable<Session['permissions']> & `is${string}`;

/** A signed-in screen, open at whichever stages its permission is granted. */
export interface ScreenRoute extends Route {
  permission: Permission;
  /** Gives it a link in the sidebar, which stays marked on every path under this one. */
  icon?: Icon;
  /** The heading above that link, which neighbours in the list share. */
  group?: ParseKeys;
  /** What the bank must have switched on, what a merchant without it is told, and where to apply. */
  needs?: { feature: Feature; refusal: ErrorCode; applyAt?: string };
}

/** Where users are taken until their account is active. */
export interface StageRoute extends Route {
  stages: readonly Stage[];
}

/** A screen that needs no sign-in. It draws its own page. */
export interface PublicRoute extends Route {
  isForPhones?: boolean;
}

export interface AppRoutes {
  /** Surrounds an active user's screens, and renders the router's outlet. */
  Frame: ComponentType;
  /** What a stranger sees at `/`. Without it, the sign-in screen. */
  Landing?: ComponentType;
  /** A user's home is the first link in their sidebar. */
  screens: ScreenRoute[];
  stageScreens: StageRoute[];
  publicScreens: PublicRoute[];
}

export function isSwitchedOn({ needs }: Pick<ScreenRoute, 'needs'>, { permissions }: Session) {
  return !needs || Boolean(permissions?.[needs.feature]);
}

export function mayOpen(screen: Pick<ScreenRoute, 'permission' | 'needs'>, session: Session) {
  return session.grants.includes(screen.permission) && isSwitchedOn(screen, session);
}

/** The screens that the sidebar offers to this user. */
export function linkedScreens(screens: ScreenRoute[], session: Session) {
  return screens.flatMap(({ icon, ...screen }) =>
    icon && mayOpen(screen, session) ? [{ ...screen, icon }] : [],
  );
}
