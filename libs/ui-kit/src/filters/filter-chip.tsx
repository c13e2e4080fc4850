import { Popover, UnstyledButton } from '@mantine/core';
import { IconChevronDown, IconCirclePlus, IconCircleX } from '@tabler/icons-react';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import classes from './filters.module.css';

interface FilterChipProps {
  label: string;
  /** The filter's value in words. Without one, the chip invites a value. */
  summary?: string;
  /** Absent for a filter that always has a value. */
  onClear?: () => void;
  /** Replaces the plus and the cross. */
  icon?: ReactNode;
  /** The editor. It is mounted anew at each opening, so an abandoned draft is forgotten. */
  children: (close: () => void) => ReactNode;
}

export function FilterChip({ label, summary, onClear, icon, children }: FilterChipProps) {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const isSet = summary !== undefined;

  return (
    <div className={classes.chip} data-set={isSet || undefined}>
      {isSet && onClear && (
        <UnstyledButton
          className={classes.clear}
          aria-label={t('table.filters.clear', { label })}
          onClick={() => {
            onClear();
            opener.current?.focus();
          }}
        >
          <IconCircleX size={15} aria-hidden />
        </UnstyledButton>
      )}

      <Popover
        opened={isOpen}
        onChange={setOpen}
        position="bottom-start"
        transitionProps={{ exitDuration: 0 }}
        trapFocus
        returnFocus
      >
        <Popover.Target>
          <UnstyledButton ref={opener} className={classes.opener} onClick={() => setOpen(!isOpen)}>
            {icon ?? (!isSet && <IconCirclePlus size={15} aria-hidden />)}
            {label}{' '}
            {isSet && (
              <>
                <span className={classes.summary}>{summary}</span>
                <IconChevronDown size={13} aria-hidden />
              </>
            )}
          </UnstyledButton>
        </Popover.Target>
        <Popover.Dropdown p={0}>{children(() => setOpen(false))}</Popover.Dropdown>
      </Popover>
    </div>
  );
}
