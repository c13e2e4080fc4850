import { Button, Skeleton, Stack, Textarea, TextInput } from '@mantine/core';
import { useSession } from '@tajir/auth-session';
import type { BankProduct } from '@tajir/contracts';
import { CountField, ErrorState, FormFailure, PhoneField, SettingsCard } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useRequestForm } from '../requests/form/use-request-form';
import { requestPath } from '../requests/request-paths';
import { PRODUCTS } from './products';
import type { Standings } from './use-standings';

function ApplicationForm({ product }: { product: BankProduct }) {
  const { t } = useTranslation();
  const { institution } = useSession();
  const form = useRequestForm(product);

  return (
    <form noValidate onSubmit={form.send}>
      <Stack>
        <FormFailure>{form.failure}</FormFailure>
        {product === 'ecommerce' && (
          <TextInput {...form.getInputProps('website')} label={t('apply.form.website')} dir="ltr" />
        )}
        {product === 'pos' && (
          <CountField {...form.getInputProps('quantity')} label={t('requests.form.terminals')} />
        )}
        <PhoneField
          {...form.getInputProps('phone')}
          label={t('requests.form.phone')}
          prefix={institution.phonePrefix}
        />
        <Textarea {...form.getInputProps('message')} label={t('requests.form.message')} rows={3} />
        <Button type="submit" loading={form.submitting}>
          {t('apply.form.send')}
        </Button>
      </Stack>
    </form>
  );
}

/** The next step: applying, following the application, or using the product. */
export function ApplicationCard(props: { product: BankProduct; standings: Standings }) {
  const { product, standings } = props;
  const { t } = useTranslation();
  const { grants, isOutletLimited } = useSession();
  const standing = standings.standingOf(product);
  const application = standings.applicationFor(product);

  if (standing === 'on') {
    const { start } = PRODUCTS[product];
    return (
      <SettingsCard title={t('apply.on.title')}>
        {grants.includes(start.permission) && (
          <Button component={Link} to={start.to} fullWidth>
            {t(`apply.products.${product}.start`)}
          </Button>
        )}
      </SettingsCard>
    );
  }
  if (standings.errorMessage) {
    return <ErrorState message={standings.errorMessage} onRetry={standings.reload} />;
  }
  if (!standing) return <Skeleton h={320} aria-busy />;
  if (application) {
    return (
      <SettingsCard
        title={t('apply.applied.title')}
        description={t('apply.applied.body', { number: application.requestNumber })}
      >
        <Button component={Link} to={requestPath(application)} fullWidth>
          {t('apply.applied.follow')}
        </Button>
      </SettingsCard>
    );
  }

  const mayApply = grants.includes('requests:apply') && !isOutletLimited;
  return (
    <SettingsCard
      title={t('apply.form.title')}
      description={t(mayApply ? 'apply.form.intro' : 'apply.form.notYou')}
    >
      {mayApply && <ApplicationForm product={product} />}
    </SettingsCard>
  );
}
