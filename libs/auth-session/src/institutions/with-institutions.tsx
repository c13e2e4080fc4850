import { Center, Loader } from '@mantine/core';
import { call } from '@tajir/api-client';
import { institutionEndpoints, type Institution } from '@tajir/contracts';
import { ErrorState } from '@tajir/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { listAll } from '../list-all';
import { useAppConfig } from '../portal/portal-context';
import { useCallOnce } from '../portal/use-call-once';

export type Institutions = [Institution, ...Institution[]];

interface WithInstitutionsProps {
  /** About that of the form to come, so that the page does not jump when it does. */
  placeholderHeight: number;
  children: (institutions: Institutions) => ReactNode;
}

/** Loads the institutions open to a stranger: the one that `config.json` names, or else all. */
export function WithInstitutions({ placeholderHeight, children }: WithInstitutionsProps) {
  const { t } = useTranslation();
  const { fiCode } = useAppConfig();
  const { data, error, retry } = useCallOnce(() =>
    listAll((query) => call(institutionEndpoints.listInstitutions, { query })),
  );
  if (error) return <ErrorState message={error.message} onRetry={retry} />;
  if (!data) {
    return (
      <Center h={placeholderHeight}>
        <Loader size="sm" color="gray" aria-hidden />
      </Center>
    );
  }

  const [first, ...others] = data.filter(({ code }) => !fiCode || code === fiCode);
  return first ? children([first, ...others]) : <ErrorState message={t('entry.noInstitution')} />;
}
