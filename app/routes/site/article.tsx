import type { LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { findArticle, latestNews } from '~/domain/content/published';
import { NewsList } from '~/ui/home/news';
import { Markdown } from '~/ui/parts/markdown';
import { usePaths } from '~/ui/shell/data';
import { found, queryOf } from '~/fields/query';
import { articleHtml, contentCard } from '~/views/content';
import { dayLabel } from '~/views/labels';

export async function loader({ request, context: { services, visit } }: LoaderFunctionArgs) {
  const item = found(await findArticle(services, visit.country, queryOf(request).id('id') ?? 0));
  const now = services.clock.now();
  return {
    text: visit.text('news'),
    article: {
      ...contentCard(services, visit, item),
      at: dayLabel(visit, item.startsAt ?? now, now),
      html: articleHtml(services, visit, item),
    },
    others: (await latestNews(services, visit.country))
      .filter(({ id }) => id !== item.id)
      .map((other) => contentCard(services, visit, other)),
  };
}

export default function Article(): ReactNode {
  const {
    text,
    article: { title, at, picture, html },
    others,
  } = useLoaderData<typeof loader>();
  const to = usePaths();
  return (
    <>
      <article className="panel reading">
        <h2>{title}</h2>
        <small>{at}</small>
        {picture && <img src={picture} alt="" />}
        <Markdown html={html} />
      </article>
      <section className="panel">
        <header className="section-head">
          <h2>{text.more}</h2>
          <Link to={to('news')}>{text.all}</Link>
        </header>
        <NewsList articles={others} />
      </section>
    </>
  );
}

export { ErrorPage as ErrorBoundary } from '~/ui/shell/error-page';
