import { Text } from '@mantine/core';
import {
  authorizationsReport,
  type Authorization,
  type AuthorizationColumn,
  type AuthorizationStatus,
} from '@tajir/contracts';
import { useReportWords, type ReportCells } from '@tajir/data-kit';
import { useLanguage } from '@tajir/i18n';
import { Money, StatusBadge, type StatusTone } from '@tajir/ui-kit';
import { CARD_CELLS, EntryMode, ExplainedCode } from '../cards/card-cells';
import { FeedWords, useFeedWords } from '../cards/feed-words';

const STATUS_TONES: Record<AuthorizationStatus, StatusTone> = {
  approved: 'done',
  declined: 'failed',
};

export const AUTHORIZATION_CELLS: ReportCells<AuthorizationColumn, Authorization> = {
  status: (row) => <AuthorizationBadge {...row} />,
  amount: (row) => <AuthorizedAmount {...row} />,
  responseMeaning: (row) => <Response {...row} />,
  responseMessage: (row) => <ResponseMessage {...row} />,
  postingStatus: ({ postingStatus }) => postingStatus && <FeedWords phrase={postingStatus} />,
  ...CARD_CELLS,
  entryMode: ({ entryMode }) => entryMode && <EntryMode code={entryMode} />,
};

export function AuthorizationBadge({ status }: Authorization) {
  const words = useReportWords(authorizationsReport);
  return <StatusBadge tone={STATUS_TONES[status]}>{words.choice('status', status)}</StatusBadge>;
}

/** A declined amount recedes, since it was never taken. */
export function AuthorizedAmount({ amount, currency, status }: Authorization) {
  return (
    <Text span inherit c={status === 'declined' ? 'dimmed' : undefined}>
      <Money amount={amount} currency={currency} />
    </Text>
  );
}

/** For a code that is not a standard one, the processor's own words stand in. */
function Response({ responseCode, responseMeaning, responseMessage }: Authorization) {
  const words = useReportWords(authorizationsReport);
  const inWords = useFeedWords();
  if (!responseCode || !responseMeaning) return null;

  const isExplainedByProcessor = responseMeaning === 'other' && responseMessage;
  const meaning = isExplainedByProcessor
    ? inWords(responseMessage)
    : words.choice('responseMeaning', responseMeaning);
  return <ExplainedCode code={responseCode} meaning={meaning} />;
}

/** Processors write in English. In another language, the meaning of a standard code stands in. */
function ResponseMessage({ responseMeaning, responseMessage }: Authorization) {
  const words = useReportWords(authorizationsReport);
  const { language } = useLanguage();

  if (language !== 'en' && responseMeaning && responseMeaning !== 'other') {
    return words.choice('responseMeaning', responseMeaning);
  }
  return responseMessage && <FeedWords phrase={responseMessage} />;
}
