import { mountPortal } from '@tajir/auth-session';
import { lazyScreen } from '@tajir/ui-kit';
import { publicScreens, screens, stageScreens } from './screens';

export const mount = mountPortal({
  application: 'merchant',
  Frame: lazyScreen('frame', () => import('./frame')),
  Landing: lazyScreen('landing', () => import('./routes/landing')),
  screens,
  stageScreens,
  publicScreens,
});
