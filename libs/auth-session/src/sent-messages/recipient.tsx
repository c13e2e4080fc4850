import { Group, Paper, Text } from '@mantine/core';
import { IconDeviceMobile, IconMail } from '@tabler/icons-react';
import { Identifier } from '@tajir/ui-kit';
import type { ReactNode } from 'react';
import type { Message } from './send-message';

interface RecipientProps {
  message: Message;
  /** The way to correct it. */
  action?: ReactNode;
}

/** The server drops the 0 that people type before a local number. */
const withoutTrunkZero = (recipient: string) => recipient.replace(/^(\+\d+ )0/, '$1');

/** Shows where a message went, so that a slip of the finger is noticed. */
export function Recipient({ message, action }: RecipientProps) {
  const ChannelIcon = message.kind === 'code' ? IconDeviceMobile : IconMail;
  return (
    <Paper bg="var(--tajir-subtle)" bd="1px solid var(--tajir-rule)" px="sm" py={6}>
      <Group gap="xs" wrap="nowrap" mih={32}>
        <ChannelIcon size={18} stroke={1.6} aria-hidden />
        <Text fw={500} flex={1} miw={0} style={{ overflowWrap: 'anywhere' }}>
          <Identifier value={withoutTrunkZero(message.recipient)} />
        </Text>
        {action}
      </Group>
    </Paper>
  );
}
