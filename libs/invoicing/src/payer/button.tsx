import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import classes from './button.module.css';

interface ButtonProps {
  variant?: 'filled' | 'outlined' | 'plain';
  icon?: Icon;
  isBusy?: boolean;
  onClick: () => void;
  children: ReactNode;
}

/** A busy one is not `disabled`, which would take the focus away from it. */
export function Button(props: ButtonProps) {
  const { variant = 'filled', icon: ButtonIcon, isBusy = false, onClick, children } = props;
  return (
    <button
      type="button"
      className={classes.button}
      data-variant={variant}
      aria-disabled={isBusy}
      onClick={onClick}
    >
      {isBusy && <span className={classes.spinner} />}
      {!isBusy && ButtonIcon && <ButtonIcon size={18} aria-hidden />}
      <span>{children}</span>
    </button>
  );
}
