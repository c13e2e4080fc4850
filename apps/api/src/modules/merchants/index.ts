import type { Module } from '../../platform/module';
import { merchantRoutes } from './routes';

export const merchantsModule: Module = { routes: merchantRoutes };

export { outletsScope, requestedScope, type DataScope, type ScopeRequest } from './data-scope';
export { visibleTerminals } from './visibility';
