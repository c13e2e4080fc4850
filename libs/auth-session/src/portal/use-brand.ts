import { useTranslation } from 'react-i18next';
import { authSlice } from '../state/auth-slice';
import { usePortal } from './portal-context';

/** The signed-in user's institution; before that, what `config.json` says. */
export function useBrand() {
  const { t } = useTranslation();
  const { application, config } = usePortal();
  const institution = authSlice.useValue()?.institution;
  return {
    name: institution?.name ?? config.branding.name,
    logoUrl: institution?.logoUrl ?? config.branding.logoUrl,
    colour: institution?.colour ?? config.branding.colour,
    caption: t(`shell.applications.${application}`),
  };
}
