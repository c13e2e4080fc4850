import type { Module } from '../../platform/module';
import { merchantRoutes } from './routes';

export const merchantsModule: Module = { routes: merchantRoutes };

export { merchantScope, outletsScope, ownScope, type DataScope } from './data-scope';
