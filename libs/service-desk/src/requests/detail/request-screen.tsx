import { Group, Stack } from '@mantine/core';
import { call } from '@tajir/api-client';
import { refreshSession, usePolling, useSession } from '@tajir/auth-session';
import { requestEndpoints, requestsReport, type RequestDetail } from '@tajir/contracts';
import { RecordColumns, RecordPage, useQuery, useReportWords } from '@tajir/data-kit';
import { DottedLine, PageHeader } from '@tajir/ui-kit';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { REQUESTS_PATH } from '../request-paths';
import { RequestStatusBadge } from '../request-status-badge';
import { RequestActions } from './request-actions';
import { RequestFacts } from './request-facts';
import { RequestNotices } from './request-notices';
import { RequestThread } from './request-thread';

/** Keeps a pending request up to date, since the other side may answer at any time. */
function useLiveRequest(loaded: RequestDetail) {
  const [request, setRequest] = useState(loaded);
  const { merchantId } = useSession();

  // Every change adds to the thread, so an answer that was overtaken has the shorter one.
  const show = (fresh: RequestDetail) =>
    setRequest((shown) => (fresh.replies.length >= shown.replies.length ? fresh : shown));

  const params = { id: request.id };
  usePolling(
    () => call(requestEndpoints.getRequest, { params }, { silent: true }).then(show, () => {}),
    request.status === 'PENDING',
  );

  const mayHaveGranted = merchantId !== null && request.status === 'COMPLETED';
  useEffect(() => {
    if (mayHaveGranted) void refreshSession();
  }, [mayHaveGranted]);

  return { request, show };
}

function RequestPage({ loaded }: { loaded: RequestDetail }) {
  const words = useReportWords(requestsReport);
  const { request, show } = useLiveRequest(loaded);

  return (
    <>
      <PageHeader
        title={words.choice('requestType', request.requestType)}
        description={
          <Group gap="xs">
            <DottedLine parts={[request.requestNumber, request.merchantName]} />
            <RequestStatusBadge status={request.status} />
          </Group>
        }
        actions={<RequestActions request={request} onChanged={show} />}
      />
      <RecordColumns>
        <Stack>
          <RequestNotices request={request} />
          <RequestThread request={request} onChanged={show} />
        </Stack>
        <RequestFacts request={request} />
      </RecordColumns>
    </>
  );
}

/** The same in both apps: the server says what the reader may do. */
export function RequestScreen() {
  const { t } = useTranslation();
  const { id = '' } = useParams();
  const query = useQuery(id, (signal) =>
    call(requestEndpoints.getRequest, { params: { id } }, { signal }),
  );

  return (
    <RecordPage back={{ to: REQUESTS_PATH, label: t('reports.requests.title') }} query={query}>
      {(request) => <RequestPage key={request.id} loaded={request} />}
    </RecordPage>
  );
}
