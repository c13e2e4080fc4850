import { Skeleton } from '@mantine/core';
import { call } from '@tajir/api-client';
import { importEndpoints, importMappingEndpoints, type TablePlace } from '@tajir/contracts';
import { useQuery } from '@tajir/data-kit';
import { BackLink, ErrorState, PageHeader } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { MappingEditor } from './mapping-editor';

async function loadFile(id: string, chosen: TablePlace | undefined, signal: AbortSignal) {
  const feedImport = await call(importEndpoints.getImport, { params: { id } }, { signal });
  const { sheet, headerRow } = chosen ?? feedImport.answers;
  const place = { sheet, headerRow };
  const proposal = await call(
    importMappingEndpoints.proposeImportMapping,
    { params: { id }, query: place },
    { signal },
  );
  return { feedImport, proposal, place };
}

/** Makes a profile for the file of an import, and has the file read through it. */
export function MappingScreen() {
  const { t } = useTranslation();
  const { id = '' } = useParams();
  const [place, setPlace] = useState<TablePlace>();
  const { data, errorMessage, isLoading, reload } = useQuery([id, place], (signal) =>
    loadFile(id, place, signal),
  );

  /** A sheet or a row without a header is left again, for the one that was found by itself. */
  function retry() {
    setPlace({});
    reload();
  }

  return (
    <>
      <BackLink to={`/imports?open=${id}`}>{t('imports.title')}</BackLink>
      <PageHeader
        title={t('importMapping.title')}
        description={data && t('importMapping.description', { fileName: data.feedImport.fileName })}
      />
      {isLoading && <Skeleton h={480} />}
      {errorMessage !== undefined && <ErrorState message={errorMessage} onRetry={retry} />}
      {data && <MappingEditor {...data} onPlace={setPlace} />}
    </>
  );
}
