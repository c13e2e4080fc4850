import { Button, Group, Stack, Text, Textarea } from '@mantine/core';
import { IconBuildingBank, IconBuildingStore } from '@tabler/icons-react';
import { call } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import {
  REQUEST_RULES,
  requestEndpoints,
  requiredText,
  type ReplyKind,
  type RequestDetail,
  type RequestReply,
} from '@tajir/contracts';
import { DateTime, FormFailure, FreeText, SettingsCard, useSchemaForm } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';
import classes from '../requests.module.css';

export interface ChangeableRequest {
  request: RequestDetail;
  onChanged: (request: RequestDetail) => void;
}

export const WrittenMessage = v.object({ message: requiredText(REQUEST_RULES.messageLength) });

type EntryProps = Omit<RequestReply, 'id' | 'kind'> & { kind: ReplyKind | 'opened' };

function Entry({ kind, isByStaff, author, message, createdAt }: EntryProps) {
  const { t } = useTranslation();
  const { timeZone } = useSession().institution;
  const Side = isByStaff ? IconBuildingBank : IconBuildingStore;
  const side = t(`reports.requests.choices.waitingFor.${isByStaff ? 'bank' : 'merchant'}`);

  return (
    <li className={classes.entry}>
      <span className={classes.mark} data-staff={isByStaff || undefined}>
        <Side size={16} role="img" aria-label={side} />
      </span>
      <div>
        <Group justify="space-between" gap="xs" mih="2rem">
          <Text>
            <Text component="bdi" fw={600}>
              {author}
            </Text>{' '}
            {t(`requests.thread.${kind}`)}
          </Text>
          <Text size="sm" c="dimmed">
            <DateTime value={createdAt} timeZone={timeZone} />
          </Text>
        </Group>
        {message && (
          <p className={classes.message}>
            <FreeText>{message}</FreeText>
          </p>
        )}
      </div>
    </li>
  );
}

function ReplyForm({ request, onChanged }: ChangeableRequest) {
  const { t } = useTranslation();
  const isStaff = useSession().grants.includes('requests:handle');
  const form = useSchemaForm({ schema: WrittenMessage, initialValues: { message: '' } });

  const send = form.submit(async ({ message }) => {
    onChanged(await call(requestEndpoints.updateRequest, { body: { id: request.id, message } }));
    form.reset();
    // The button lost the focus while it was busy.
    form.getInputNode('message')?.focus();
  });

  return (
    <form noValidate onSubmit={send}>
      <Stack gap="xs" mt="xl">
        <FormFailure>{form.failure}</FormFailure>
        <Textarea
          {...form.getInputProps('message')}
          label={t('requests.thread.write')}
          description={isStaff && t('requests.thread.merchantSees')}
          rows={3}
          resize="vertical"
        />
        <Button type="submit" variant="default" ms="auto" loading={form.submitting}>
          {t('requests.thread.send')}
        </Button>
      </Stack>
    </form>
  );
}

export function RequestThread({ request, onChanged }: ChangeableRequest) {
  const { t } = useTranslation();

  return (
    <SettingsCard title={t('requests.thread.title')}>
      <ol className={classes.thread}>
        <Entry
          kind="opened"
          isByStaff={false}
          author={request.createdBy}
          message={request.message === request.requestType ? null : request.message}
          createdAt={request.requestedOn}
        />
        {request.replies.map(({ id, ...reply }) => (
          <Entry key={id} {...reply} />
        ))}
      </ol>
      {request.actions.includes('reply') && <ReplyForm request={request} onChanged={onChanged} />}
    </SettingsCard>
  );
}
