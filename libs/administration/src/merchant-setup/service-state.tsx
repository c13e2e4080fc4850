import { StatusBadge } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';

export function ServiceState({ isOn }: { isOn: boolean }) {
  const { t } = useTranslation();
  return (
    <StatusBadge tone={isOn ? 'done' : 'ended'}>
      {t(isOn ? 'merchantSetup.services.on' : 'merchantSetup.services.off')}
    </StatusBadge>
  );
}
