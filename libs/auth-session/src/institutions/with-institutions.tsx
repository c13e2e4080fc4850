import { call } from '@tajir/api-client';
import { institutionEndpoints, type Institution } from '@tajir/contracts';
import { ErrorState, LoadingPlaceholder } from '@tajir/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { listAll } from '../list-all';
import { useAppConfig } from '../portal/portal-context';
import { useCallOnce } from '../portal/use-call-once';

export type Institutions = [Institution, ...Institution[]];

interface WithInstitutionsProps {
  children: (institutions: Institutions) => ReactNode;
}

/** Loads the institutions open to a stranger: the one that `config.json` names, or else all. */
export function WithInstitutions({ children }: WithInstitutionsProps) {
  const { t } = useTranslation();
  const { fiCode } = useAppConfig();
  const { data, error, retry } = useCallOnce(() =>
    listAll((query) => call(institutionEndpoints.listInstitutions, { query })),
  );
  if (error) return <ErrorState message={error.message} onRetry={retry} />;
  if (!data) return <LoadingPlaceholder />;

  const [first, ...others] = data.filter(({ code }) => !fiCode || code === fiCode);
  return first ? children([first, ...others]) : <ErrorState message={t('entry.noInstitution')} />;
}
