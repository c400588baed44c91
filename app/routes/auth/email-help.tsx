import type { LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { currentVerification } from '~/visit/login';

export async function loader({ context }: LoaderFunctionArgs) {
  const { visit } = context;
  const purpose = (await currentVerification(context))?.purpose;
  return { text: visit.text('emailHelp'), back: visit.pathTo(purpose === 'register' ? 'registerCode' : 'code') };
}

export default function EmailHelp(): ReactNode {
  const { text, back } = useLoaderData<typeof loader>();
  return (
    <article className="panel padded prose">
      {(['wait', 'spam', 'spelling', 'mobile'] as const).map((tip) => (
        <section key={tip}>
          <h2>{text[`${tip}Title`]}</h2>
          <p>{text[tip]}</p>
        </section>
      ))}
      <Link className="button wide" to={back}>
        {text.back}
      </Link>
    </article>
  );
}
