import { ActionIcon, Tooltip } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';

interface ViewerToolProps {
  label: string;
  icon: Icon;
  /** Without it, the tool is disabled. */
  onClick: (() => void) | undefined;
}

export function ViewerTool({ label, icon: ToolIcon, onClick }: ViewerToolProps) {
  return (
    <Tooltip label={label}>
      <ActionIcon
        variant="default"
        size={32}
        aria-label={label}
        disabled={!onClick}
        onClick={onClick}
      >
        <ToolIcon size={16} aria-hidden />
      </ActionIcon>
    </Tooltip>
  );
}
