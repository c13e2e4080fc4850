import type { Module } from '../../platform/module';
import { commitImportJob } from './commit-import';
import { importGauges } from './import-gauges';
import { mappingRoutes } from './mapping/routes';
import { readImportJob } from './read-import';
import { importRoutes } from './routes';
import { tidyImportsJob } from './tidy-imports-job';

export const feedsModule: Module = {
  routes: [...importRoutes, ...mappingRoutes],
  jobs: [readImportJob, commitImportJob, tidyImportsJob],
  gauges: [importGauges],
};

export { importFeed } from './import-feed';
export { BUILT_IN_PROFILES, type ProfileChoice } from './profiles/built-in-profiles';
export { builtInProfile, namedProfile, otherLayoutOf } from './profiles/choose-profile';
export { printAsNativeCsv } from './reading/native-csv';
export { readFeed } from './reading/read-feed';
export { reverseImport } from './reversing/reverse-import';
export { maxFeedBytes } from './uploads';
