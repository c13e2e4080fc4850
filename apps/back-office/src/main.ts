import { launch } from '@tajir/auth-session';

void launch(() => import('./app'));
