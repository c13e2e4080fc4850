import type { Module } from '../../platform/module';
import { userLeaving } from '../identity';
import { applicationRoutes } from './applications/routes';
import { contractRateRoutes } from './contract-rates/routes';
import { institutionRoutes } from './institutions/routes';
import { legalRoutes } from './legal/routes';
import { checkNothingToHandOver } from './managers/remove-manager';
import { managerRoutes } from './managers/routes';
import { merchantRecordRoutes } from './records/routes';
import { merchantRoutes } from './routes';
import { teamRoutes } from './team/routes';

export const merchantsModule: Module = {
  routes: [
    ...merchantRoutes,
    ...merchantRecordRoutes,
    ...legalRoutes,
    ...teamRoutes,
    ...managerRoutes,
    ...institutionRoutes,
    ...applicationRoutes,
    ...contractRateRoutes,
  ],
  listen: () => userLeaving.on(checkNothingToHandOver),
};

export {
  familyScope,
  isInScope,
  outletsScope,
  requestedScope,
  visibleScope,
  type DataScope,
  type ScopeRequest,
} from './data-scope';
export { anchorMerchants } from './anchor-merchants';
export { isVisibleTo, visibleMerchants, visibleOutlets, visibleTerminals } from './visibility';
export { addMerchantDocument } from './records/documents';
export { merchantListing } from './records/merchant-rows';
export { changeMerchant } from './records/open-merchant';
export { addOutlet } from './records/outlets';
export { updateMerchant } from './records/update-merchant';
export { applyDirectoryChanges } from './apply-directory-changes';
export { planDirectoryChanges, type NamedCode } from './directory-changes';
export {
  RECORD_KINDS,
  saveListedRecords,
  storedRecords,
  type DirectoryRecord,
  type RecordKind,
} from './listed-records';
export { approveApplication, judgeDocument, rejectApplication } from './applications/decisions';
export { visibleApplications, WAITING_STATUSES } from './applications/application-rows';
export { factsOf as applicationFactsOf } from './applications/describe-application';
export { addDocument } from './applications/documents';
export { saveDraft, withOwnApplication } from './applications/drafts';
export type { LockedApplication } from './applications/locked-application';
export { extensionOf, mediaTypeOf } from './applications/media-type';
export { lockInstitution } from './applications/store-setup';
export { importMerchants, readDirectory } from './import-merchants';
export { submitApplication } from './applications/submit-application';
export { validateApplication } from './applications/validate-application';
export { contractPercentageOf } from './contract-rates/contract-rates';
