import { Group, Radio, Textarea, TextInput } from '@mantine/core';
import { call } from '@tajir/api-client';
import {
  ANNOUNCEMENT_LIMITS as LIMITS,
  NewAnnouncement,
  notificationEndpoints as endpoints,
  type AnnouncementFields,
  type SentAnnouncement,
} from '@tajir/contracts';
import { DialogForm, FormDialog, showToast, useSchemaForm } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { MerchantsField } from './merchants-field';

/** Reaching everyone takes a choice, so that it is not done by oversight. */
const BLANK: AnnouncementFields = {
  name: '',
  title: '',
  message: '',
  isAllMerchants: false,
  merchants: [],
};

interface AnnouncementFormProps {
  /** Without it, a new one is sent. */
  announcement?: SentAnnouncement;
  onSaved: () => void;
  onClose: () => void;
}

function AnnouncementForm({ announcement, onSaved, onClose }: AnnouncementFormProps) {
  const { t } = useTranslation();
  const initialValues: AnnouncementFields = announcement ?? BLANK;
  const form = useSchemaForm({ schema: NewAnnouncement, initialValues });
  const { isAllMerchants } = form.values;

  async function save(fields: AnnouncementFields) {
    await (announcement
      ? call(endpoints.updateNotification, { query: {}, body: { ...fields, id: announcement.id } })
      : call(endpoints.createNotification, { body: fields }));
    showToast(t(announcement ? 'announcements.form.saved' : 'announcements.form.sent'));
    onSaved();
    onClose();
  }

  const sending = isAllMerchants ? 'sendToAll' : 'send';
  return (
    <DialogForm
      form={form}
      onSubmit={form.submit(save)}
      submitLabel={t(announcement ? 'common.save' : `announcements.form.${sending}`)}
      onCancel={onClose}
    >
      <TextInput
        {...form.getInputProps('name')}
        label={t('announcements.name')}
        description={t('announcements.form.nameHint')}
        maxLength={LIMITS.name}
        dir="auto"
        data-autofocus
      />
      <TextInput
        {...form.getInputProps('title')}
        label={t('announcements.heading')}
        maxLength={LIMITS.title}
        dir="auto"
      />
      <Textarea
        {...form.getInputProps('message')}
        label={t('announcements.message')}
        description={announcement && t('announcements.form.editHint')}
        rows={6}
        resize="vertical"
        styles={{ input: { textAlign: 'start' } }}
        dir="auto"
      />
      <Radio.Group
        label={t('announcements.audience')}
        value={isAllMerchants ? 'all' : 'chosen'}
        onChange={(audience) => form.setFieldValue('isAllMerchants', audience === 'all')}
      >
        <Group mt={6}>
          <Radio value="chosen" label={t('announcements.chosenMerchants')} />
          <Radio value="all" label={t('announcements.allMerchants')} />
        </Group>
      </Radio.Group>
      <div hidden={isAllMerchants}>
        <MerchantsField
          {...form.getInputProps('merchants')}
          initialMerchants={announcement?.chosenMerchants ?? []}
        />
      </div>
    </DialogForm>
  );
}

export function AnnouncementDialog({
  opened,
  ...form
}: AnnouncementFormProps & { opened: boolean }) {
  const { t } = useTranslation();
  const title = t(form.announcement ? 'announcements.edit' : 'announcements.new');

  // Escape also closes the list of merchants, and must not take a long message with it.
  return (
    <FormDialog
      opened={opened}
      title={title}
      width={560}
      isDismissible={false}
      onClose={form.onClose}
    >
      <AnnouncementForm {...form} />
    </FormDialog>
  );
}
