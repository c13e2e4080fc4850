import { useSession } from '@tajir/auth-session';
import type { ApplicationEvent } from '@tajir/contracts';
import { DateTime, DetailSection, DetailTimeline, Identifier } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import classes from './applications.module.css';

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
            <bdi className={classes.freeText}>{note}</bdi>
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
