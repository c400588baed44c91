import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { ServerForm, Submit, useServerForm } from '~/ui/forms/form';
import { Empty } from '~/ui/parts/empty';
import { Figures, type Figure } from '~/ui/parts/figures';
import { Notice } from '~/ui/parts/notice';

interface Item {
  id: number;
  name: string;
  facts: Figure[];
}

interface Props {
  text: Record<'title' | 'none' | 'pass' | 'fail', string>;
  csrf: string;
}

/** Things that staff pass or fail. Each form sends `id` and `intent`. */
export function YesOrNoQueue({ text, csrf, items }: Props & { items: Item[] }): ReactNode {
  const [refused] = useServerForm();
  return (
    <>
      <h1>{text.title}</h1>
      {refused.errors && <Notice tone="bad">{refused.errors}</Notice>}
      {items.length === 0 && (
        <section className="panel">
          <Empty icon={CircleCheck} title={text.none} />
        </section>
      )}
      {items.map((item) => (
        <ItemForm key={item.id} {...{ text, csrf, item }} />
      ))}
    </>
  );
}

function ItemForm({ text, csrf, item: { id, name, facts } }: Props & { item: Item }): ReactNode {
  const [form] = useServerForm(undefined, () => false);
  return (
    <section className="panel" aria-label={name}>
      <ServerForm form={form} hidden={{ csrf, id }}>
        <h2>{name}</h2>
        <Figures lines={facts} />
        <div className="pair">
          <Submit intent="pass">{text.pass}</Submit>
          <Submit intent="fail" quiet>
            {text.fail}
          </Submit>
        </div>
      </ServerForm>
    </section>
  );
}
