import { Stack, Text } from '@mantine/core';
import { call } from '@tajir/api-client';
import { teamEndpoints } from '@tajir/contracts';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { isPhoneOrTablet } from '../portal/device';
import { EntryPage } from '../portal/entry-page';
import { usePortal } from '../portal/portal-context';
import { useCallOnce } from '../portal/use-call-once';
import { isDeadLink } from '../sent-messages/is-dead-link';
import { LinkCheck } from '../sent-messages/link-check';
import { useLinkToken } from '../sent-messages/use-link-token';
import { useSpentLink } from '../sent-messages/use-spent-link';
import { logOut } from '../session/session-actions';
import { digestPassword } from '../sign-in/digest-password';
import { openSession, type Credentials } from '../sign-in/open-session';
import { WayIn } from '../sign-in/way-in';
import { authSlice } from '../state/auth-slice';
import { InvitationForm, type Invitee } from './invitation-form';

function DeadInvitation({ reason }: { reason: string }) {
  const { t } = useTranslation();
  return (
    <EntryPage title={t('entry.deadLink')} prompt={reason}>
      <Stack>
        <Text>{t('entry.invitation.askAgain')}</Text>
        <WayIn />
      </Stack>
    </EntryPage>
  );
}

function Invitation({ token }: { token: string }) {
  const { t } = useTranslation();
  const portal = usePortal();
  const navigate = useNavigate();
  const { markSpent } = useSpentLink();
  const { data, error, retry } = useCallOnce(() =>
    call(teamEndpoints.readInvitation, { body: { token } }),
  );

  async function enter(credentials: Credentials) {
    // Whoever sent the invitation may still be signed in at this computer.
    if (authSlice.read()) await logOut();
    await openSession(portal, credentials);
    await navigate('/', { replace: true });
  }

  async function accept({ firstName, lastName, newPassword }: Invitee) {
    const body = { token, firstName, lastName, password: digestPassword(newPassword) };
    const { username } = await call(teamEndpoints.acceptInvitation, { body });
    if (isPhoneOrTablet()) return markSpent();
    // The account exists by now, so a failure to enter it leaves only signing in to do.
    await enter({ email: username, password: newPassword }).catch(markSpent);
  }

  if (error && isDeadLink(error)) return <DeadInvitation reason={error.message} />;
  if (!data) return <LinkCheck error={error} onRetry={retry} />;
  return (
    <EntryPage
      title={t('entry.invitation.join', { business: data.businessName })}
      prompt={t(data.firstName ? 'entry.invitation.namedPrompt' : 'entry.invitation.prompt', {
        role: t(`auth.roles.${data.role}`),
      })}
    >
      <InvitationForm invited={data} onSubmit={accept} />
    </EntryPage>
  );
}

export default function AcceptInvitationScreen() {
  const { t } = useTranslation();
  const { isSpent } = useSpentLink();
  const token = useLinkToken();

  if (isSpent) {
    return (
      <EntryPage title={t('entry.invitation.done')} prompt={t('entry.invitation.donePrompt')}>
        <WayIn />
      </EntryPage>
    );
  }
  if (!token) return <DeadInvitation reason={t('errors.LINK_INVALID')} />;
  return <Invitation key={token} token={token} />;
}
