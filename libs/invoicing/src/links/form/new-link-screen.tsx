import { Box, Stack } from '@mantine/core';
import type { PaymentLink } from '@tajir/contracts';
import { BackLink, DiscardGuard, PageHeader, showToast } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router';
import { NotEnabledNotice } from '../../shared/not-enabled-notice';
import classes from '../../shared/pages.module.css';
import { submitOnlyOnPurpose } from '../../shared/submit-only-on-purpose';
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
    <div className={classes.page}>
      <BackLink to={LINKS_PATH}>{t('shell.navigation.paymentLinks')}</BackLink>
      <PageHeader title={t('links.create')} />
      <NotEnabledNotice refusal="LINKS_NOT_ENABLED" />
      {outlets.length > 0 && <LinkForm onCreated={show} />}
    </div>
  );
}

function LinkForm({ onCreated }: { onCreated: (links: PaymentLink[]) => void }) {
  const { t } = useTranslation();
  const { form, onSubmit } = useLinkForm(onCreated);

  return (
    <form
      noValidate
      onSubmit={onSubmit}
      onKeyDown={submitOnlyOnPurpose}
      className={classes.columns}
    >
      <Stack gap="lg">
        <ChargeFields form={form} />
        <PayerFields form={form} />
        <TimingFields form={form} />
      </Stack>
      <Box pos="sticky" top={72}>
        <LinkSummary form={form} />
      </Box>
      <DiscardGuard isEdited={form.isDirty()} consequence={t('links.form.discardHint')} />
    </form>
  );
}
