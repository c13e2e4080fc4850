import { teamEndpoints } from '@tajir/contracts';
import { route } from '../../../platform/http/route';
import { inviteMember, listInvitations, withdrawInvitation } from './invitations';
import { listMembers, removeMember, updateMember } from './members';

export const teamRoutes = [
  route(teamEndpoints.listTeamMembers, ({ services, caller, query }) =>
    listMembers(services.db, caller, query),
  ),

  route(teamEndpoints.updateTeamMember, ({ services, caller, params, body }) =>
    updateMember(services.db, caller, params.id, body),
  ),

  route(teamEndpoints.removeTeamMember, ({ services, caller, params }) =>
    removeMember(services, caller, params.id),
  ),

  route(teamEndpoints.listInvitations, ({ services, caller, query }) =>
    listInvitations(services, caller, query),
  ),

  route(teamEndpoints.inviteTeamMember, ({ services, caller, body, language }) =>
    inviteMember(services, caller, body, language),
  ),

  route(teamEndpoints.withdrawInvitation, ({ services, caller, params }) =>
    withdrawInvitation(services.db, caller, params.id),
  ),
];
