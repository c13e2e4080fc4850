import { useId } from 'react';
import { PlainPage, type PlainPageProps } from './plain-page';
import classes from './split-page.module.css';

/** The star-and-cross tiling of Abbasid brickwork. */
function Tiles() {
  const id = useId();
  return (
    <svg className={classes.tiles} aria-hidden>
      <pattern id={id} width="96" height="96" patternUnits="userSpaceOnUse">
        <path d="M48 0 62 14H82V34L96 48 82 62V82H62L48 96 34 82H14V62L0 48 14 34V14H34Z" />
        <path d="M48 28 54 34H62V42L68 48 62 54V62H54L48 68 42 62H34V54L28 48 34 42V34H42Z" />
      </pattern>
      <rect width="100%" height="100%" fill={`url(#${id})`} />
    </svg>
  );
}

interface SplitPageProps extends PlainPageProps {
  headline: string;
  detail: string;
}

/** A narrow form beside a pane in the brand's colour. */
export function SplitPage({ brand, headline, detail, children }: SplitPageProps) {
  return (
    <div className={classes.split}>
      <PlainPage brand={brand}>
        <div className={classes.form}>{children}</div>
      </PlainPage>
      <aside className={classes.pane}>
        <Tiles />
        <p className={classes.headline}>{headline}</p>
        <p className={classes.detail}>{detail}</p>
      </aside>
    </div>
  );
}
