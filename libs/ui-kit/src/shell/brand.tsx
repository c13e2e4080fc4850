import { useState } from 'react';
import classes from './brand.module.css';

export interface BrandProps {
  name: string;
  logoUrl?: string | null;
  /** A second line, such as which of the apps this is. */
  caption?: string;
}

/** A bazaar gate. */
function Mark() {
  return (
    <svg className={classes.logo} viewBox="0 0 32 32" aria-hidden>
      <rect width="32" height="32" rx="8" fill="var(--mantine-primary-color-filled)" />
      <path
        fill="#fff"
        d="M8 24v-8c0-4.5 3.5-7.5 8-10 4.5 2.5 8 5.5 8 10v8h-4.5v-7c0-2.4-1.5-4-3.5-5.4-2 1.4-3.5 3-3.5 5.4v7z"
      />
    </svg>
  );
}

export function Brand({ name, logoUrl, caption }: BrandProps) {
  const [brokenUrl, setBrokenUrl] = useState<string>();
  return (
    <div className={classes.brand}>
      {logoUrl && logoUrl !== brokenUrl ? (
        <img className={classes.logo} src={logoUrl} alt="" onError={() => setBrokenUrl(logoUrl)} />
      ) : (
        <Mark />
      )}
      <div className={classes.words}>
        <div className={classes.name} title={name}>
          <bdi>{name}</bdi>
        </div>
        {caption && <div className={classes.caption}>{caption}</div>}
      </div>
    </div>
  );
}
