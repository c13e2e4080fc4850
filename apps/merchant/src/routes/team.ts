export { TeamScreen as default } from '@tajir/auth-session';
