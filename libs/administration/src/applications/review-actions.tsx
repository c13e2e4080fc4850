import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { call } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import { Rejection, reviewEndpoints } from '@tajir/contracts';
import { ConfirmDialog, showToast, useConfirmation } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router';
import { ApproveButton } from './approve-button';
import { ReasonDialog } from './reason-dialog';
import { SetupButton } from './setup/setup-button';
import { useDecision, type ReviewProps } from './use-decision';

function RejectButton({ review, reload }: ReviewProps) {
  const { t } = useTranslation();
  const [isAsking, { open, close }] = useDisclosure();

  async function reject(reasonOfRejection: string) {
    const input = { params: { id: review.id }, body: { reasonOfRejection } };
    await call(reviewEndpoints.rejectApplication, input).finally(reload);
    close();
    showToast(t('review.reject.done'));
  }

  return (
    <>
      <Button variant="default" onClick={open}>
        {t('review.reject.action')}
      </Button>
      <ReasonDialog
        opened={isAsking}
        title={t('review.reject.question', { name: review.businessName })}
        label={t('applicationWords.fields.reasonOfRejection')}
        description={t('review.reject.hint')}
        confirmLabel={t('review.reject.action')}
        schema={Rejection.entries.reasonOfRejection}
        onConfirm={reject}
        onClose={close}
      />
    </>
  );
}

function DiscardButton({ review }: ReviewProps) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const discarding = useConfirmation(async (id: string) => {
    await call(reviewEndpoints.discardApplication, { params: { id } });
    showToast(t('review.discard.done'));
    await navigate('/applications', { replace: true });
  });

  return (
    <>
      <Button variant="default" onClick={() => discarding.ask(review.id)}>
        {t('review.discard.action')}
      </Button>
      <ConfirmDialog
        {...discarding.dialog}
        title={t('review.discard.question')}
        confirmLabel={t('review.discard.action')}
        isDestructive
      >
        {t('review.discard.consequence')}
      </ConfirmDialog>
    </>
  );
}

function InviteButton({ review, reload }: ReviewProps) {
  const { t } = useTranslation();
  const { isBusy, decide } = useDecision(reload);

  async function invite() {
    await call(reviewEndpoints.inviteOwner, { params: { id: review.id } });
    showToast(t('review.invite.done'));
  }

  return (
    <Button variant="default" loading={isBusy} onClick={() => decide(invite)}>
      {t('review.invite.action')}
    </Button>
  );
}

/** What the viewer may do next with the application, and nothing that the server would refuse. */
export function ReviewActions(props: ReviewProps) {
  const { t } = useTranslation();
  const { id, status, isEditable, needsAnotherAdmin, awaitsOwner, daysLeft } = props.review;
  const mayDecide = useSession().grants.includes('applications:decide');

  return (
    <>
      {status === 'DRAFT' && <DiscardButton {...props} />}
      {isEditable && (
        <Button component={Link} to={`/applications/${id}/edit`}>
          {t(status === 'DRAFT' ? 'review.continue' : 'review.mend')}
        </Button>
      )}
      {mayDecide && daysLeft !== null && <RejectButton {...props} />}
      {mayDecide && status === 'PENDING' && <ApproveButton {...props} />}
      {mayDecide && status === 'APPROVED' && !needsAnotherAdmin && <SetupButton {...props} />}
      {mayDecide && awaitsOwner && <InviteButton {...props} />}
    </>
  );
}
