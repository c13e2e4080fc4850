import { useSession } from '@tajir/auth-session';
import { PageHeader } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { AuditList } from './audit-list';

export function AuditScreen() {
  const { t } = useTranslation();
  const { merchantId } = useSession();

  return (
    <>
      <PageHeader
        title={t('reports.auditLog.title')}
        description={t(merchantId ? 'audit.teamDescription' : 'audit.description')}
      />
      <AuditList />
    </>
  );
}
