import { mountPortal } from '@tajir/auth-session';
import { lazyScreen } from '@tajir/ui-kit';
import { screens } from './screens';

export const mount = mountPortal({
  application: 'merchant',
  Frame: lazyScreen('frame', () => import('./frame')),
  screens,
});
