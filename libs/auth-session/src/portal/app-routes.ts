import type { Icon } from '@tabler/icons-react';
import type { Permission, Stage } from '@tajir/contracts';
import type { ParseKeys } from 'i18next';
import type { ComponentType } from 'react';

interface Route {
  /** May hold parameters, as in `/applications/:id`. */
  path: string;
  title: ParseKeys;
  Screen: ComponentType;
}

/** A signed-in screen, open at whichever stages its permission is granted. */
export interface ScreenRoute extends Route {
  permission: Permission;
  /** Gives it a link in the sidebar, which stays marked on every path under this one. */
  icon?: Icon;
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

/** The screens that the sidebar offers to a user with these permissions. */
export function linkedScreens(screens: ScreenRoute[], grants: Permission[]) {
  return screens.flatMap(({ icon, ...screen }) =>
    icon && grants.includes(screen.permission) ? [{ ...screen, icon }] : [],
  );
}
