import { Button, Pill } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useSession } from '@tajir/auth-session';
import type { SentAnnouncement } from '@tajir/contracts';
import { useQuery } from '@tajir/data-kit';
import { DateTime, DetailList, DetailSection, Identifier } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { NotificationText } from '../notifications/notification-text';
import { getAnnouncement } from './announcement-calls';
import { AnnouncementDialog } from './announcement-form';
import { Audience, ReadShare } from './reach';
import { ReadersTable } from './readers-table';

interface AnnouncementDetailProps {
  loaded: SentAnnouncement;
  onChanged: () => void;
}

export function AnnouncementDetail({ loaded, onChanged }: AnnouncementDetailProps) {
  const { t } = useTranslation();
  const { timeZone } = useSession().institution;
  const [isEditing, editing] = useDisclosure();
  // Asked afresh, so that its count agrees with the readers below it.
  const latest = useQuery(loaded.id, (signal) => getAnnouncement(loaded.id, signal));
  const announcement = latest.data ?? loaded;
  const { id, number, createdBy, createdAt, updatedAt, chosenMerchants } = announcement;

  const lastEdit = {
    label: t('announcements.updatedAt'),
    value: <DateTime value={updatedAt} timeZone={timeZone} />,
  };

  return (
    <>
      <NotificationText notification={announcement} />
      <Button variant="default" size="xs" mt="md" onClick={editing.open}>
        {t('announcements.edit')}
      </Button>

      <DetailSection title={t('announcements.delivery')}>
        <DetailList
          items={[
            { label: t('announcements.number'), value: <Identifier value={`#${number}`} /> },
            { label: t('announcements.createdBy'), value: <bdi>{createdBy}</bdi> },
            ...(updatedAt === createdAt ? [] : [lastEdit]),
            { label: t('announcements.read'), value: <ReadShare {...announcement} /> },
            { label: t('announcements.audience'), value: <Audience {...announcement} /> },
          ]}
        />
        {chosenMerchants.length > 1 && (
          <Pill.Group mt="xs">
            {chosenMerchants.map(({ merchantId, businessName }) => (
              <Pill key={merchantId} title={merchantId}>
                <bdi>{businessName}</bdi>
              </Pill>
            ))}
          </Pill.Group>
        )}
      </DetailSection>
      <DetailSection title={t('announcements.readers.title')}>
        <ReadersTable id={id} />
      </DetailSection>

      <AnnouncementDialog
        opened={isEditing}
        announcement={announcement}
        onClose={editing.close}
        onSaved={() => {
          latest.reload();
          onChanged();
        }}
      />
    </>
  );
}
