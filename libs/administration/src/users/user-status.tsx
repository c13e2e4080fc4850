import type { UserStatus } from '@tajir/contracts';
import { StatusBadge, type StatusTone } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';

const TONES: Record<UserStatus, StatusTone> = {
  active: 'done',
  invited: 'waiting',
  locked: 'waiting',
  frozen: 'waiting',
  dormant: 'failed',
  blocked: 'failed',
  removed: 'ended',
};

export function UserStatusBadge({ status }: { status: UserStatus }) {
  const { t } = useTranslation();
  return <StatusBadge tone={TONES[status]}>{t(`users.status.${status}`)}</StatusBadge>;
}
