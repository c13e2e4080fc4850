import { useSession } from '@tajir/auth-session';
import type { ApplicationEvent } from '@tajir/contracts';
import { DateTime, DetailSection, DetailTimeline, FreeText, Identifier } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';

export function ApplicationHistory({ history }: { history: ApplicationEvent[] }) {
  const { t } = useTranslation();
  const { timeZone } = useSession().institution;

  const events = history.map(({ type, at, by, documentKind, note }) => ({
    title: t(`review.events.${type}`, {
      document: documentKind && t(`applicationWords.documentKinds.${documentKind}`),
    }),
    when: <DateTime value={at} timeZone={timeZone} />,
    detail: (
      <>
        <Identifier value={by} />
        {note && (
          <div>
            <FreeText>{note}</FreeText>
          </div>
        )}
      </>
    ),
  }));

  return (
    <DetailSection title={t('review.history')}>
      <DetailTimeline events={events} />
    </DetailSection>
  );
}
