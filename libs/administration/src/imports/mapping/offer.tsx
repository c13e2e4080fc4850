import { Anchor } from '@mantine/core';
import { useState, type ReactNode } from 'react';

interface OfferProps {
  label: string;
  /** The control already holds something, so it is shown from the start. */
  isTaken?: boolean;
  children: ReactNode;
}

/** A control that few files need, behind a link that says when it is needed. */
export function Offer({ label, isTaken = false, children }: OfferProps) {
  const [isOpen, setIsOpen] = useState(isTaken);
  if (isOpen || isTaken) return children;
  return (
    <Anchor
      component="button"
      type="button"
      size="xs"
      w="fit-content"
      ta="start"
      onClick={() => setIsOpen(true)}
    >
      {label}
    </Anchor>
  );
}
