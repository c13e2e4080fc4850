import { StatusBadge, type StatusTone } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import type { Standing } from './use-standings';

const TONES: Record<Standing, StatusTone> = { on: 'done', applied: 'waiting', off: 'ended' };

export function StandingBadge({ standing }: { standing: Standing | undefined }) {
  const { t } = useTranslation();
  if (!standing) return null;
  return <StatusBadge tone={TONES[standing]}>{t(`apply.standing.${standing}`)}</StatusBadge>;
}
