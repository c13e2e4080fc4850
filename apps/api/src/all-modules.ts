import { demoModule } from './demo/demo-module';
import { bulkImportsModule } from './modules/bulk-imports';
import { feedsModule } from './modules/feeds';
import { identityModule } from './modules/identity';
import { invoicingModule } from './modules/invoicing';
import { merchantsModule } from './modules/merchants';
import { notificationsModule } from './modules/notifications';
import { paymentsModule } from './modules/payments';
import { reportsModule } from './modules/reports';
import { searchModule } from './modules/search';
import { serviceDeskModule } from './modules/service-desk';
import { worklistModule } from './modules/worklist';
import type { Config } from './platform/config';
import type { Module } from './platform/module';
import { openServices, type ServiceOverrides, type Services } from './platform/services';

const PRODUCT_MODULES = [
  notificationsModule,
  identityModule,
  merchantsModule,
  feedsModule,
  paymentsModule,
  invoicingModule,
  bulkImportsModule,
  reportsModule,
  serviceDeskModule,
  worklistModule,
  searchModule,
];

export function modulesFor({ mode }: Config): Module[] {
  return mode === 'demo' ? [...PRODUCT_MODULES, demoModule] : PRODUCT_MODULES;
}

/** The services, with a queue for each module's jobs and its handlers listening. */
export function openTajir(config: Config, overrides?: ServiceOverrides): Promise<Services> {
  const modules = modulesFor(config);
  for (const module of modules) module.listen?.();
  const jobs = modules.flatMap((module) => module.jobs ?? []);
  return openServices(config, jobs, overrides);
}
