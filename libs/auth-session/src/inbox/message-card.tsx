import { Anchor, Group, Paper, Text, ThemeIcon, Title } from '@mantine/core';
import { IconMail, IconMessage } from '@tabler/icons-react';
import type { InboxMessage } from '@tajir/contracts';
import { DateTime, Identifier } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import classes from './inbox.module.css';
import { directionOfText, partsOf, type MessagePart } from './message-parts';

const ICONS = { email: IconMail, sms: IconMessage };

function Part({ kind, text }: MessagePart) {
  if (kind === 'text') return text;
  return kind === 'code' ? (
    <strong className={classes.code}>
      <Identifier value={text} copyable />
    </strong>
  ) : (
    <Anchor href={text} dir="ltr" underline="always" className={classes.link}>
      {text}
    </Anchor>
  );
}

export function MessageCard({ message }: { message: InboxMessage }) {
  const { t } = useTranslation();
  const { channel, to, subject, text, createdAt } = message;
  const Icon = ICONS[channel];
  // The inbox belongs to no institution, so it keeps the reader's own time.
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();

  return (
    <Paper component="article" withBorder radius="md">
      <Group className={classes.envelope} gap="sm" wrap="nowrap">
        <ThemeIcon variant="light" color={channel === 'sms' ? 'green' : 'brand'} size={34}>
          <Icon size={18} stroke={1.6} aria-hidden />
        </ThemeIcon>
        <div>
          <Text fw={500}>
            <bdi dir="ltr">{to}</bdi>
          </Text>
          <Text size="xs" c="dimmed">
            {t(`inbox.channels.${channel}`)} ·{' '}
            <DateTime value={createdAt} timeZone={timeZone} withSeconds />
          </Text>
        </div>
      </Group>
      <div className={classes.body} dir={directionOfText(text)}>
        {subject && (
          <Title order={2} size="h3" mb="xs">
            {subject}
          </Title>
        )}
        {partsOf(message).map((part, place) => (
          <Part key={place} {...part} />
        ))}
      </div>
    </Paper>
  );
}
