export { NotificationsScreen as default } from '@tajir/service-desk';
