import { searchEndpoints } from '@tajir/contracts';
import { route } from '../../platform/http/route';
import type { Module } from '../../platform/module';
import { searchEverything } from './search-everything';

export const searchModule: Module = {
  routes: [
    route(searchEndpoints.search, ({ services, caller, body }) =>
      searchEverything(services.db, caller, body.text),
    ),
  ],
};
