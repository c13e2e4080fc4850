import type { Module } from '../../platform/module';
import { merchantRoutes } from './routes';

export const merchantsModule: Module = { routes: merchantRoutes };

export { outletsScope, requestedScope, type DataScope, type ScopeRequest } from './data-scope';
export { visibleTerminals } from './visibility';
export { applyDirectoryChanges } from './apply-directory-changes';
export { planDirectoryChanges, type DirectoryChanges, type NamedCode } from './directory-changes';
