import { Link } from '@remix-run/react';
import type { ReactNode } from 'react';
import { Art, type Banner } from './banners';

export function NewsList({ articles }: { articles: (Banner & { at?: string })[] }): ReactNode {
  return articles.map(({ id, to, title, summary, at, ...picture }) => (
    <Link key={id} className="row news" to={to}>
      <span className={`banner ${picture.art}`}>
        <Art {...picture} />
      </span>
      <p>
        <b>{title}</b>
        <small>{summary}</small>
        {at && <small>{at}</small>}
      </p>
    </Link>
  ));
}
