import type { AppConfig, Application } from '@tajir/contracts';
import { createContext, use } from 'react';
import type { RecentLocations } from './recent-locations';

export interface Portal {
  application: Application;
  config: AppConfig;
  recentLocations: RecentLocations;
}

export const PortalContext = createContext<Portal | null>(null);

export function usePortal(): Portal {
  const portal = use(PortalContext);
  if (!portal) throw new Error('usePortal was called outside the portal.');
  return portal;
}

export function useAppConfig(): AppConfig {
  return usePortal().config;
}
