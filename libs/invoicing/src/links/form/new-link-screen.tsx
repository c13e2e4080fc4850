import type { PaymentLink } from '@tajir/contracts';
import { SubPage } from '@tajir/data-kit';
import { DiscardGuard, PageHeader, showToast } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router';
import { FormWithSummary } from '../../shared/form-with-summary';
import { NotEnabledNotice } from '../../shared/not-enabled-notice';
import { useInvoicingScope } from '../../shared/use-invoicing-scope';
import { linkPath, LINKS_PATH } from '../link-paths';
import { ChargeFields } from './charge-fields';
import { CreatedLinks } from './created-links';
import { LinkSummary } from './link-summary';
import { PayerFields } from './payer-fields';
import { TimingFields } from './timing-fields';
import { useLinkForm } from './use-link-form';

export function NewLinkScreen() {
  const { t } = useTranslation();
  const { outlets } = useInvoicingScope();
  const [created, setCreated] = useState<PaymentLink[]>([]);
  const [first] = created;

  function show(links: PaymentLink[]) {
    if (links.length === 1) showToast(t('links.created.one'));
    setCreated(links);
  }

  if (created.length > 1) return <CreatedLinks links={created} />;
  if (first) return <Navigate to={linkPath(first.id)} replace />;

  return (
    <SubPage back={{ to: LINKS_PATH, label: t('shell.navigation.paymentLinks') }}>
      <PageHeader title={t('links.create')} />
      <NotEnabledNotice refusal="LINKS_NOT_ENABLED" />
      {outlets.length > 0 && <LinkForm onCreated={show} />}
    </SubPage>
  );
}

function LinkForm({ onCreated }: { onCreated: (links: PaymentLink[]) => void }) {
  const { t } = useTranslation();
  const { form, onSubmit } = useLinkForm(onCreated);

  return (
    <FormWithSummary onSubmit={onSubmit} summary={<LinkSummary form={form} />}>
      <ChargeFields form={form} />
      <PayerFields form={form} />
      <TimingFields form={form} />
      <DiscardGuard isEdited={form.isDirty()} consequence={t('links.form.discardHint')} />
    </FormWithSummary>
  );
}
