import { Button, Text } from '@mantine/core';
import { IconChartAreaLine } from '@tabler/icons-react';
import { useSession } from '@tajir/auth-session';
import { periodChange, useAddress } from '@tajir/data-kit';
import { EmptyState } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import classes from './dashboard.module.css';

/** Offers whatever this user can usefully do before the first file arrives. */
export function NothingYet() {
  const { t } = useTranslation();
  const { grants, permissions } = useSession();
  const maySell = permissions?.isInvoicingEnabled && grants.includes('invoicing:sell');

  return (
    <div className={classes.message}>
      <EmptyState
        icon={IconChartAreaLine}
        title={t('dashboard.empty.title')}
        description={t('transactions.empty.nothingYetHint')}
        action={
          <>
            {maySell && (
              <Button component={Link} to="/payment-links/new">
                {t('links.create')}
              </Button>
            )}
            <Button component={Link} to="/terminals" variant="default">
              {t('dashboard.empty.terminals')}
            </Button>
            {grants.includes('team:manage') && (
              <Button component={Link} to="/team" variant="default">
                {t('dashboard.empty.team')}
              </Button>
            )}
          </>
        }
      />
    </div>
  );
}

export function QuietPeriod() {
  const { t } = useTranslation();
  const { change } = useAddress();

  return (
    <div className={classes.quiet}>
      <Text size="sm">{t('transactions.empty.noneInPeriod')}</Text>
      <Button variant="default" size="xs" onClick={() => change(periodChange('allTime'))}>
        {t('dataKit.report.showAllTime')}
      </Button>
    </div>
  );
}
