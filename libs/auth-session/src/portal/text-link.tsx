import { Anchor, Text } from '@mantine/core';
import { Link } from 'react-router';

interface TextLinkProps {
  to: string;
  /** The question that the link answers. */
  lead?: string;
  children: string;
}

/** The line under a form that leads to another one. */
export function TextLink({ to, lead, children }: TextLinkProps) {
  return (
    <Text c="dimmed" ta="center" mt="md">
      {lead}{' '}
      <Anchor component={Link} to={to} fw={500}>
        {children}
      </Anchor>
    </Text>
  );
}
