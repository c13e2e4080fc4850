import { Drawer } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import classes from './detail.module.css';

interface DetailDrawerProps {
  title: string;
  isOpen: boolean;
  onClose: () => void;
  /** In pixels. */
  width?: number;
  children: ReactNode;
}

/** One record, beside the list that it came from. Keep it mounted, so that it can return the focus. */
export function DetailDrawer({ title, isOpen, onClose, width = 480, children }: DetailDrawerProps) {
  const { t } = useTranslation();

  // Every open dialog hears Escape, but it is meant only for the one on top.
  function closeIfOnTop() {
    if (document.querySelectorAll('[aria-modal]').length <= 1) onClose();
  }

  return (
    <Drawer.Root opened={isOpen} onClose={closeIfOnTop} position="right" size={width} padding="lg">
      <Drawer.Overlay backgroundOpacity={0.25} />
      <Drawer.Content>
        <Drawer.Header component="div" className={classes.drawerHeader}>
          <Drawer.Title className={classes.drawerTitle}>{title}</Drawer.Title>
          <Drawer.CloseButton aria-label={t('common.close')} />
        </Drawer.Header>
        <Drawer.Body className={classes.drawerBody}>{children}</Drawer.Body>
      </Drawer.Content>
    </Drawer.Root>
  );
}
