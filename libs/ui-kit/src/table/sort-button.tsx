import { UnstyledButton } from '@mantine/core';
import { IconArrowDown, IconArrowUp, IconSelector } from '@tabler/icons-react';
import classes from './data-table.module.css';

interface SortButtonProps {
  label: string;
  order: 'asc' | 'desc' | false;
  onClick: () => void;
}

export function SortButton({ label, order, onClick }: SortButtonProps) {
  const Icon = order ? { asc: IconArrowUp, desc: IconArrowDown }[order] : IconSelector;

  return (
    <UnstyledButton className={classes.sortButton} mod={{ sorted: !!order }} onClick={onClick}>
      {label}
      <Icon size={14} aria-hidden />
    </UnstyledButton>
  );
}
