import type { ReactNode } from 'react';
import { Brand, type BrandProps } from './brand';
import classes from './plain-page.module.css';
import { Preferences } from './preferences';

export interface PlainPageProps {
  brand: BrandProps;
  children: ReactNode;
}

/** A page with no navigation, for those who may not be signed in. It fits a phone. */
export function PlainPage({ brand, children }: PlainPageProps) {
  return (
    <div className={classes.page}>
      <header className={classes.header}>
        <Brand {...brand} />
        <Preferences />
      </header>
      <main className={classes.content}>{children}</main>
    </div>
  );
}
