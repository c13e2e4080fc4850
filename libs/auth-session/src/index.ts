export { InstitutionSelector } from './institutions/institution-selector';
export { MerchantScope } from './outlets/merchant-scope';
export { useOutlets, useSelectedOutlet } from './outlets/use-outlets';
export { WithOutlets } from './outlets/with-outlets';
export { launch } from './portal/launch';
export { mountPortal } from './portal/mount-portal';
export { PortalFrame } from './portal/portal-frame';
export type { PublicRoute, ScreenRoute, StageRoute } from './portal/app-routes';
export { PATHS } from './portal/paths';
export { useBrand } from './portal/use-brand';
export {
  beginSession,
  endSession,
  logOut,
  recordResendWait,
  refreshSession,
  storeSession,
} from './session/session-actions';
export { digestPassword } from './sign-in/digest-password';
export { useAppConfig } from './portal/portal-context';
export { useSession } from './session/use-session';
export { defineSlice } from './state/define-slice';
export { listAll } from './list-all';
export { WithInstitutions, type Institutions } from './institutions/with-institutions';
export { describeDevice } from './portal/device';
export { EntryPage } from './portal/entry-page';
export { TextLink } from './portal/text-link';
export { useLastAddressOf } from './portal/use-last-address-of';
export { useCallOnce } from './portal/use-call-once';
export { CodeForm } from './sent-messages/code-form';
export { CodeRequestForm } from './sent-messages/code-request-form';
export { InboxHint } from './sent-messages/inbox-hint';
export { isDeadLink } from './sent-messages/is-dead-link';
export { LinkCheck } from './sent-messages/link-check';
export { LinkRequestForm } from './sent-messages/link-request-form';
export { LinkSentPage } from './sent-messages/link-sent-page';
export { Recipient } from './sent-messages/recipient';
export { ResendButton } from './sent-messages/resend-button';
export { useLinkToken } from './sent-messages/use-link-token';
export { useOwnResendWait } from './sent-messages/use-own-resend-wait';
export { useRequestedMessage } from './sent-messages/use-requested-message';
export { useSpentLink } from './sent-messages/use-spent-link';
export { useOptionalSession } from './session/use-optional-session';
export { usePolling } from './session/use-polling';
export { CurrentPassword } from './profile/current-password';
export { useSessionPolling } from './session/use-session-polling';
export { BackToSignIn } from './sign-in/back-to-sign-in';
export { WayIn } from './sign-in/way-in';
export { waitFromNow } from './state/resend-wait';
export { useListPreferences } from './loading/list-preferences';
export { usePagedList, type PagedList, type PageRequest } from './loading/use-paged-list';
export { useQuery, type Query } from './loading/use-query';
export { ProfileScreen } from './profile/profile-screen';
export { fullName } from './session/full-name';
export { TeamScreen } from './team/team-screen';
export { TwoStepSetupScreen } from './two-step/two-step-setup-screen';
