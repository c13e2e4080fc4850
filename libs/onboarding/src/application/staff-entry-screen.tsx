import { Button } from '@mantine/core';
import { call } from '@tajir/api-client';
import { applicationEndpoints, type MerchantApplication } from '@tajir/contracts';
import { useAddress, useQuery } from '@tajir/data-kit';
import {
  BackLink,
  ErrorState,
  LoadingPlaceholder,
  PageHeader,
  showErrorToast,
  showToast,
} from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useNavigate, useParams } from 'react-router';
import { ApplicationForm } from './application-form';
import classes from './application.module.css';
import { LeaveGuard } from './draft/leave-guard';
import { useDraft } from './draft/use-draft';

const reviewPath = (id: string) => `/applications/${id}`;

interface StaffEntryProps {
  application?: MerchantApplication;
  onStarted?: (id: string) => void;
}

function StaffEntry({ application, onStarted }: StaffEntryProps) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const draft = useDraft({ application, isStaff: true, onStarted });

  function leave(id: string, message: string) {
    showToast(message);
    void navigate(reviewPath(id));
  }

  function saveDraft() {
    draft.stored.store().then((id) => leave(id, t('application.staff.draftSaved')), showErrorToast);
  }

  return (
    <div className={classes.staffPage}>
      <LeaveGuard draft={draft} />
      <BackLink to="/applications">{t('review.queue.title')}</BackLink>
      <PageHeader
        title={t(`application.staff.${application ? 'editTitle' : 'newTitle'}`)}
        description={t('application.staff.intro')}
        actions={
          <Button variant="default" disabled={draft.isEmpty} onClick={saveDraft}>
            {t('application.staff.saveDraft')}
          </Button>
        }
      />
      <ApplicationForm
        draft={draft}
        onSubmitted={({ id }) => leave(id, t('application.staff.submitted'))}
      />
    </div>
  );
}

function StoredEntry({ id }: { id: string }) {
  const { data, errorMessage, reload } = useQuery(id, (signal) =>
    call(applicationEndpoints.getApplication, { params: { id } }, { signal }),
  );

  if (errorMessage) return <ErrorState isPage message={errorMessage} onRetry={reload} />;
  if (!data) return <LoadingPlaceholder />;
  if (!data.isEditable) return <Navigate to={reviewPath(id)} replace />;
  return <StaffEntry application={data} />;
}

/** Staff enter an application for a merchant. A new one is not stored until something is typed. */
export function StaffEntryScreen() {
  const params = useParams();
  const address = useAddress();
  const [startedId, setStartedId] = useState<string>();
  const draftId = address.params.get('draft');
  const storedId = params.id ?? (draftId === startedId ? null : draftId);

  // The ID goes in the query for a reload to find. A new path would interrupt the typing.
  function keepInAddress(id: string) {
    setStartedId(id);
    address.change({ draft: id }, { replace: true });
  }

  return storedId ? <StoredEntry id={storedId} /> : <StaffEntry onStarted={keepInAddress} />;
}
