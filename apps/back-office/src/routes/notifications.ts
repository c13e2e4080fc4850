export { AnnouncementsScreen as default } from '@tajir/service-desk';
