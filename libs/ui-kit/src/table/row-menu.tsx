import { ActionIcon, Menu } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import { useRef } from 'react';

export interface RowAction {
  label: string;
  onClick: () => void;
  isDestructive?: boolean;
}

interface RowMenuProps {
  /** Names the row too, since each row has such a button. */
  label: string;
  actions: readonly RowAction[];
}

export function RowMenu({ label, actions }: RowMenuProps) {
  const button = useRef<HTMLButtonElement>(null);

  function choose({ onClick }: RowAction) {
    // The item is about to go, and a dialog needs somewhere to return the focus to.
    button.current?.focus();
    onClick();
  }

  return (
    <Menu position="bottom-end" withInitialFocusPlaceholder={false}>
      <Menu.Target ref={button}>
        <ActionIcon variant="subtle" color="gray" display="flex" aria-label={label}>
          <IconDots size={18} aria-hidden />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown miw={180}>
        {actions.map((action) => (
          <Menu.Item
            key={action.label}
            c={action.isDestructive ? 'var(--mantine-color-error)' : undefined}
            onClick={() => choose(action)}
          >
            {action.label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
