import { Anchor } from '@mantine/core';
import { IconArrowLeft } from '@tabler/icons-react';
import { Link, type To } from 'react-router';
import classes from './back-link.module.css';

/** Above a record's page: the way up to its list. */
export function BackLink({ to, children }: { to: To; children: string }) {
  return (
    <Anchor component={Link} to={to} size="sm" className={classes.link}>
      <IconArrowLeft size={14} aria-hidden />
      {children}
    </Anchor>
  );
}
