export { AcceptInvitationScreen as default } from '@tajir/auth-session';
