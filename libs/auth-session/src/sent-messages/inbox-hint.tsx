import { Alert, Anchor } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { PATHS } from '../portal/paths';
import { useAppConfig } from '../portal/portal-context';

/** The demo sends nothing out, so it says where its messages can be read. */
export function InboxHint() {
  const { t } = useTranslation();
  if (!useAppConfig().demo) return null;
  return (
    <Alert role="note" p="sm">
      <div>{t('entry.demoInbox.hint')}</div>
      <Anchor component={Link} to={PATHS.inbox} target="_blank" underline="always" inherit>
        {t('entry.demoInbox.open')}
      </Anchor>
    </Alert>
  );
}
