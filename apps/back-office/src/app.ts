import { mountPortal } from '@tajir/auth-session';
import { lazyScreen } from '@tajir/ui-kit';
import { publicScreens, screens, stageScreens } from './screens';

export const mount = mountPortal({
  application: 'back-office',
  Frame: lazyScreen('frame', () => import('./frame')),
  screens,
  stageScreens,
  publicScreens,
});
