import type { ReactNode } from 'react';
import { ContentLink } from '../parts/content-link';
import { useShell, useSite } from '../shell/data';

export interface Banner {
  id: number;
  art: keyof typeof ART;
  /** Shown in place of the art. */
  picture: string | null;
  summary: string;
  title: string;
  action: string;
  to: string;
}

const ART = {
  steps: (
    <>
      <path d="M8 120V92h24v28zm30 0V72h24v48zm30 0V48h24v72zm30 0V18h24v102z" opacity=".3" />
      <path
        d="m10 76 34-22 20 8 42-44M88 14h22v22"
        fill="none"
        stroke="currentColor"
        strokeWidth="7"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </>
  ),
  ball: (
    <>
      <circle cx="72" cy="62" r="44" fill="#fff" />
      <path
        d="m72 45 16 12-6 19H62l-6-19zM60 20l12 8 12-8-12-2zm48 17-2 14 10 8-2-12zm-2 53-13-1-4 14 10-6zM38 90l13-1 4 14-10-6zM36 37l2 14-10 8 2-12z"
        fill="#16202c"
      />
      <path d="M72 45V28m16 29 18-6M82 76l11 13M62 76 51 89m5-32-18-6" stroke="#16202c" strokeWidth="2" />
      <path d="M6 46h14M3 62h15M8 78h12" stroke="currentColor" strokeWidth="5" strokeLinecap="round" />
    </>
  ),
  coins: (
    <>
      <circle cx="44" cy="82" r="30" opacity=".35" />
      <circle cx="80" cy="56" r="40" />
      <circle cx="80" cy="56" r="31" fill="none" stroke="#000" strokeWidth="3" opacity=".2" />
      <path
        d="m65 57 11 11 20-23"
        fill="none"
        stroke="#000"
        strokeWidth="7"
        strokeLinecap="round"
        strokeLinejoin="round"
        opacity=".65"
      />
    </>
  ),
};

export function Art({ art, picture }: Pick<Banner, 'art' | 'picture'>): ReactNode {
  return picture ? (
    <img src={picture} alt="" loading="lazy" />
  ) : (
    <svg viewBox="0 0 124 120" fill="currentColor" aria-hidden="true">
      {ART[art]}
    </svg>
  );
}

export function Banners({ banners }: { banners: Banner[] }): ReactNode {
  const { promotions } = useSite().text.shell;
  return (
    banners.length > 0 && (
      <nav className="banners" aria-label={promotions}>
        {banners.map(({ id, summary, title, action, to, ...picture }) => (
          <ContentLink key={id} className={`banner ${picture.art}`} to={to}>
            <small>{summary}</small>
            <strong>{title}</strong>
            {action && <span>{action}</span>}
            <Art {...picture} />
          </ContentLink>
        ))}
      </nav>
    )
  );
}

/** The banners of this screen's own module. */
export function PageBanners(): ReactNode {
  return <Banners banners={useShell().banners} />;
}
