export { NotificationBell } from './notifications/notification-bell';
export { NotificationsScreen } from './notifications/notifications-screen';
export { AnnouncementsScreen } from './announcements/announcements-screen';
export { ApplyScreen } from './apply/apply-screen';
export { ServicesScreen } from './apply/services-screen';
export { RequestScreen } from './requests/detail/request-screen';
export { NewRequestScreen } from './requests/form/new-request-screen';
export { StaffRequestsList } from './requests/request-list';
export { RequestsScreen, StaffRequestsScreen } from './requests/requests-screens';
