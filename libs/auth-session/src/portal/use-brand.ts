import { useTranslation } from 'react-i18next';
import { authSlice } from '../state/auth-slice';
import { usePortal } from './portal-context';

/** The signed-in user's institution; before that, what `config.json` says. */
export function useBrand() {
  const { t } = useTranslation();
  const { application, config } = usePortal();
  const institution = authSlice.useValue()?.institution;
  // A super admin can switch institution, and one with no logo must not wear another's.
  const isAnothers = institution && config.fiCode && config.fiCode !== institution.code;
  const fallback = isAnothers ? { logoUrl: null, colour: null } : config.branding;
  return {
    name: institution?.name ?? config.branding.name,
    logoUrl: institution?.logoUrl ?? fallback.logoUrl,
    colour: institution?.colour ?? fallback.colour,
    caption: t(`shell.applications.${application}`),
  };
}
