import { call } from '@tajir/api-client';
import { userEndpoints } from '@tajir/contracts';
import { RecordDrawer, useOpenRecord } from '@tajir/data-kit';
import { useTranslation } from 'react-i18next';
import { UserDetail } from './user-detail';

/** The user that the address names, with all that an admin can do to the account. */
export function UserDrawer({ onChange }: { onChange: () => void }) {
  const { t } = useTranslation();
  const open = useOpenRecord();

  return (
    <RecordDrawer
      id={open.id}
      title={t('users.user')}
      // Attempts and locks change by the minute, so a list's copy will not do.
      knownRows={[]}
      load={(id, signal) => call(userEndpoints.getUser, { params: { id } }, { signal })}
      render={(user) => <UserDetail loaded={user} onChange={onChange} />}
      onClose={open.close}
    />
  );
}
