import { worklistEndpoints as endpoints } from '@tajir/contracts';
import { route } from '../../platform/http/route';
import type { Module } from '../../platform/module';
import { dueApplications } from './due-applications';
import { fallenVolumes } from './fallen-volumes';
import { freezingAccounts } from './freezing-accounts';
import { lateFeeds } from './late-feeds';
import { merchantFiles } from './merchant-files';
import { openRequests } from './open-requests';
import { deskOf, paged } from './section';
import { silentTerminals } from './silent-terminals';

export const worklistModule: Module = {
  routes: [
    route(endpoints.listDueApplications, paged(dueApplications)),
    route(endpoints.listOpenRequests, paged(openRequests)),
    route(endpoints.listMerchantFiles, paged(merchantFiles)),
    route(endpoints.listSilentTerminals, paged(silentTerminals)),
    route(endpoints.listFallenVolumes, paged(fallenVolumes)),
    route(endpoints.listFreezingAccounts, paged(freezingAccounts)),

    route(endpoints.listLateFeeds, async (call) => {
      const data = await lateFeeds(deskOf(call));
      return { data, nextCursor: null, count: data.length };
    }),
  ],
};
