export { StaffEntryScreen as default } from '@tajir/onboarding';
