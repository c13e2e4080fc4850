import { IconBuildingBank } from '@tabler/icons-react';
import { call } from '@tajir/api-client';
import { institutionEndpoints, sessionEndpoints } from '@tajir/contracts';
import { ScopeSelect, showErrorToast } from '@tajir/ui-kit';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router';
import { listAll } from '../list-all';
import { storeSession } from '../session/session-actions';
import { useSession } from '../session/use-session';

/** Chooses the institution that a super admin works in. */
export function InstitutionSelector() {
  const { t } = useTranslation();
  const { institution } = useSession();
  const { pathname } = useLocation();
  const navigate = useNavigate();
  const [institutions, setInstitutions] = useState([institution]);

  useEffect(() => {
    const loading = new AbortController();
    const { signal } = loading;
    listAll((query) => call(institutionEndpoints.listInstitutions, { query }, { signal })).then(
      setInstitutions,
      (error: unknown) => signal.aborted || showErrorToast(error),
    );
    return () => loading.abort();
    // Creating an institution selects it, and only the selected one can be renamed.
  }, [institution.id, institution.name]);

  async function select(code: string) {
    // The address may name a merchant or a record of the institution being left.
    await navigate(pathname.split('/', 2).join('/'), { replace: true, flushSync: true });
    storeSession(await call(sessionEndpoints.selectInstitution, { body: { code } }));
  }

  return (
    <ScopeSelect
      label={t('auth.institution')}
      icon={IconBuildingBank}
      options={institutions.map(({ code, name }) => ({ value: code, label: name, code }))}
      value={institution.code}
      onChange={(code) => void select(code).catch(showErrorToast)}
    />
  );
}
