import { INSTITUTION_RULES, institutionSettingsEndpoints as endpoints } from '@tajir/contracts';
import { buffer } from 'node:stream/consumers';
import { route } from '../../../platform/http/route';
import { getUser, inviteStaff } from '../../identity';
import { foundInstitution, listSummaries } from './all-institutions';
import { setLogo } from './logo';
import { changeSettings, getSettings } from './settings';

export const institutionRoutes = [
  route(endpoints.listInstitutionSummaries, ({ services, query }) =>
    listSummaries(services.db, query),
  ),

  route(endpoints.createInstitution, ({ services, caller, body }) =>
    foundInstitution(services.db, caller, body),
  ),

  route(endpoints.inviteAdmin, async ({ services, caller, body, language }) => {
    const { firstName, lastName, email } = body;
    const details = { userType: 'admin', firstName, lastName, email, phone: null } as const;
    return getUser(services, caller, await inviteStaff(services, caller, details, language));
  }),

  route(endpoints.getInstitutionSettings, ({ services, caller }) =>
    getSettings(services.db, caller),
  ),

  route(endpoints.updateInstitution, ({ services, caller, body }) =>
    changeSettings(services.db, caller, body),
  ),

  route(endpoints.uploadLogo, async ({ services, caller, receiveUpload }) => {
    const { stored } = await receiveUpload(INSTITUTION_RULES.logoBytes, ({ content }) =>
      buffer(content),
    );
    return setLogo(services.db, caller, stored);
  }),

  route(endpoints.removeLogo, ({ services, caller }) => setLogo(services.db, caller, null)),
];
