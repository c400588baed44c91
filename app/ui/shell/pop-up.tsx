import { Form, Link } from '@remix-run/react';
import type { ReactNode } from 'react';
import { POP_UP_ENDPOINT } from '~/routes';
import { Csrf } from '../forms/csrf';
import { useHere } from './data';

export interface PopUp {
  title: string;
  body: string;
  link: { label: string; to: string };
  dismiss: { label: string; name: string; value: number };
}

/** A win or a session reminder. It floats over the page without blocking it. */
export function PopUpCard({ popUp: { title, body, link, dismiss } }: { popUp: PopUp }): ReactNode {
  const here = useHere();
  return (
    <Form className="pop-up" method="post" action={POP_UP_ENDPOINT} replace preventScrollReset>
      <div role="status">
        <h2>{title}</h2>
        <p>{body}</p>
      </div>
      <Csrf />
      <input type="hidden" name="back" value={here()} />
      <div className="pair">
        <Link className="button outline" to={link.to}>
          {link.label}
        </Link>
        <button className="button" name={dismiss.name} value={dismiss.value}>
          {dismiss.label}
        </button>
      </div>
    </Form>
  );
}
