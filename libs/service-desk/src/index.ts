export { NotificationBell } from './notifications/notification-bell';
export { NotificationsScreen } from './notifications/notifications-screen';
export { AnnouncementsScreen } from './announcements/announcements-screen';
