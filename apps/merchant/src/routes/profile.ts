export { ProfileScreen as default } from '@tajir/auth-session';
