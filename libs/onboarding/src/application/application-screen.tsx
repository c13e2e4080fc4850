import { call } from '@tajir/api-client';
import { applicationEndpoints, type MerchantApplication } from '@tajir/contracts';
import { useAddress, useQuery } from '@tajir/data-kit';
import { ErrorState, LoadingPlaceholder, PageHeader } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ApplicationForm } from './application-form';
import { LeaveGuard } from './draft/leave-guard';
import { useDraft } from './draft/use-draft';
import { Rejection } from './outcome/rejection';
import { RequestSent } from './outcome/request-sent';
import { useDecisionWatch } from './outcome/use-decision-watch';

interface EditableProps {
  application: MerchantApplication;
  onSubmitted: (application: MerchantApplication) => void;
}

function EditableApplication({ application, onSubmitted }: EditableProps) {
  const { t } = useTranslation();
  const address = useAddress();
  const draft = useDraft({ application, isStaff: false });

  function finish(sent: MerchantApplication) {
    onSubmitted(sent);
    address.change({ step: undefined }, { replace: true });
  }

  return (
    <>
      <LeaveGuard draft={draft} />
      {application.status === 'REJECTED' && !address.params.has('step') ? (
        <Rejection application={application} draft={draft} />
      ) : (
        <>
          <PageHeader title={t('application.heading')} description={t('application.intro')} />
          <ApplicationForm draft={draft} onSubmitted={finish} />
        </>
      )}
    </>
  );
}

function OwnApplication({ loaded }: { loaded: MerchantApplication }) {
  const [application, setApplication] = useState(loaded);
  useDecisionWatch(application, setApplication);

  return application.isEditable ? (
    <EditableApplication application={application} onSubmitted={setApplication} />
  ) : (
    <RequestSent application={application} />
  );
}

/** An applicant's one screen, from an empty profile until the portal opens. */
export function ApplicationScreen() {
  const { data, errorMessage, reload } = useQuery('own', (signal) =>
    call(applicationEndpoints.startApplication, { body: {} }, { signal }),
  );

  if (errorMessage) return <ErrorState isPage message={errorMessage} onRetry={reload} />;
  return data ? <OwnApplication loaded={data} /> : <LoadingPlaceholder />;
}
