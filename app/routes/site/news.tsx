import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { Newspaper } from 'lucide-react';
import type { ReactNode } from 'react';
import { listNews } from '~/domain/content/published';
import { PageBanners } from '~/ui/home/banners';
import { NewsList } from '~/ui/home/news';
import { Empty } from '~/ui/parts/empty';
import { Pager } from '~/ui/parts/pager';
import { queryOf } from '~/fields/query';
import { contentCard } from '~/views/content';
import { dayLabel } from '~/views/labels';

export async function loader({ request, context: { services, visit } }: LoaderFunctionArgs) {
  const paging = queryOf(request).paging(15);
  const { items, hasMore } = await listNews(services, visit.country, paging);
  const now = services.clock.now();
  return {
    text: visit.text('news'),
    articles: items.map((item) => ({
      ...contentCard(services, visit, item),
      at: dayLabel(visit, item.startsAt ?? now, now),
    })),
    page: paging.page,
    hasMore,
  };
}

export default function News(): ReactNode {
  const { text, articles, page, hasMore } = useLoaderData<typeof loader>();
  return (
    <>
      <PageBanners />
      <section className="panel">
        {articles.length === 0 && <Empty icon={Newspaper} title={text.none} />}
        <NewsList articles={articles} />
        <Pager page={page} hasMore={hasMore} />
      </section>
    </>
  );
}
