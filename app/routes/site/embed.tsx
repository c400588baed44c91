import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { ShieldAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Empty } from '~/ui/parts/empty';
import { useShell } from '~/ui/shell/data';

export function loader({ request, context: { services, visit } }: LoaderFunctionArgs) {
  const wanted = new URL(request.url).searchParams.get('url') ?? '';
  const url = URL.canParse(wanted) && new URL(wanted);
  const isListed = url && /^https?:$/.test(url.protocol) && services.settings.EMBED_ORIGINS.includes(url.origin);
  return { text: visit.text('unavailable'), url: isListed ? url.href : null };
}

export default function Embed(): ReactNode {
  const { text, url } = useLoaderData<typeof loader>();
  const { title } = useShell();
  return (
    <section className="panel">
      {url ? (
        <>
          <iframe
            className="embed"
            title={title}
            src={url}
            sandbox="allow-scripts allow-forms allow-same-origin allow-popups"
          />
          <p className="padded">
            <a href={url} target="_blank" rel="noreferrer">
              {text.embedOutside}
            </a>
          </p>
        </>
      ) : (
        <Empty icon={ShieldAlert} title={text.embedRefused} />
      )}
    </section>
  );
}
