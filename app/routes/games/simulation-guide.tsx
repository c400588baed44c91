import type { LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { Guide } from '~/ui/games/parts';
import { gameStyles } from '~/ui/games/styles';
import { usePaths } from '~/ui/shell/data';
import { gameGuide } from '~/views/games';

export async function loader({ context }: LoaderFunctionArgs) {
  return { text: context.visit.text('simulationGuide'), guide: await gameGuide(context, 'simulated') };
}

export default function SimulationGuide(): ReactNode {
  const { text, guide } = useLoaderData<typeof loader>();
  const to = usePaths();
  return (
    <div className="halves">
      <article className="panel padded prose">
        {(['pick', 'switch', 'watch'] as const).map((step) => (
          <section key={step}>
            <h2>{text[`${step}Title`]}</h2>
            <p>{text[step]}</p>
          </section>
        ))}
        <Link className="button wide" to={to('simulate')}>
          {text.start}
        </Link>
      </article>
      <Guide guide={guide} />
    </div>
  );
}

export const links = gameStyles();
