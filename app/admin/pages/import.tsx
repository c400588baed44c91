import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useActionData, useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { importFile } from '~/domain/sports/import';
import { DATE_ORDERS } from '~/providers/feeds/football-data/dates';
import { fill } from '~/rules/text';
import { Input, Select } from '~/ui/forms/fields';
import { ServerForm, Submit, useServerForm } from '~/ui/forms/form';
import { Notice } from '~/ui/parts/notice';
import { submitForm } from '~/web/forms';
import { importReply, type ImportReply } from '../import-reply';

const SKIPPED_SHOWN = 200;

export function loader({ request, context: { visit } }: LoaderFunctionArgs) {
  // A file that is too large is turned away unread, by a redirect to here.
  const tooLarge = new URL(request.url).searchParams.has('tooLarge') && visit.t('importProblems', 'tooLarge');
  return { text: visit.text('staff'), csrf: visit.csrfToken(), tooLarge };
}

export function action(args: ActionFunctionArgs) {
  const { services, visit } = args.context;
  return submitForm(args, {
    schema: z.object({ file: z.instanceof(File, { message: 'file-missing' }), dates: z.enum(DATE_ORDERS).optional() }),
    run: async ({ file, dates }): Promise<ImportReply> =>
      importReply(await importFile(services, Buffer.from(await file.arrayBuffer()), dates), visit),
  });
}

export default function Import(): ReactNode {
  const { text, csrf, tooLarge } = useLoaderData<typeof loader>();
  const reply = useActionData<ImportReply | { form: unknown }>();
  const [form, fields] = useServerForm<'file' | 'dates'>();
  const problem = reply ? 'error' in reply && reply.error : tooLarge;
  return (
    <>
      <h1>{text.import}</h1>
      {reply && 'matches' in reply && (
        <section className="panel padded prose" role="status">
          <p className="notice good">
            {fill(text.imported, { matches: reply.matches, results: reply.results, skipped: reply.skipped.length })}
          </p>
          {reply.warnings.map((warning) => (
            <Notice key={warning} tone="warn">
              {warning}
            </Notice>
          ))}
          {reply.skipped.slice(0, SKIPPED_SHOWN).map(({ line, reason }) => (
            <p key={line}>{fill(text.skippedLine, { line, reason })}</p>
          ))}
        </section>
      )}
      <section className="panel">
        <ServerForm form={form} hidden={{ csrf }} upload>
          {problem && (
            <p className="notice bad" role="alert">
              {problem}
            </p>
          )}
          <Input field={fields.file} label={text.file} hint={text.fileHint} type="file" />
          <Select
            field={fields.dates}
            label={text.dates}
            options={[
              ['', text.datesFromFile],
              ['day-first', text.dayFirst],
              ['month-first', text.monthFirst],
            ]}
          />
          <Submit>{text.importSubmit}</Submit>
        </ServerForm>
      </section>
    </>
  );
}
