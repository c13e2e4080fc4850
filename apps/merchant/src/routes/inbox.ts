export { InboxScreen as default } from '@tajir/auth-session';
