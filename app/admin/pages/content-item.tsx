import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { findContent, findFile } from '~/domain/content/editing';
import { translatorFor } from '~/locales/translator';
import {
  AUDIENCES,
  BANNER_ARTS,
  BANNER_MODULES,
  CONTENT_KINDS,
  FILE_PATH,
  HELP_GROUPS,
  type ContentKind,
  type Wording,
} from '~/rules/content';
import { COUNTRIES, COUNTRY_CODES, type Country } from '~/rules/countries';
import type { Language } from '~/rules/languages';
import { refuse } from '~/rules/refusal';
import { fill } from '~/rules/text';
import { Markdown } from '~/ui/parts/markdown';
import { Notice } from '~/ui/parts/notice';
import { plainText } from '~/web/fields';
import { renderMarkdown } from '~/web/markdown';
import { found } from '~/web/query';
import { contentSlots } from '~/web/views/content';
import { momentText } from '../fields';
import { pageTools } from '../page';
import { FoldedForm, optionsOf, StaffForm, type InputSpec } from '../parts/form';
import { Panel, StaffLink } from '../parts/panels';

const FIELDS: Record<ContentKind, string[]> = {
  banner: ['code', 'summary', 'body', 'link', 'art', 'file', 'audience', 'position'],
  news: ['summary', 'body', 'art', 'file'],
  notice: ['link', 'audience', 'position'],
  help: ['code', 'body', 'file'],
  upgrade: ['code', 'summary', 'link'],
};

export async function loader(args: LoaderFunctionArgs) {
  const { services, query, country, text } = pageTools(args, 'staffContent');
  const id = query.id('id');
  const item = id ? found(await findContent(services.db, id)) : undefined;
  const kind = item?.kind ?? query.oneOf('kind', CONTENT_KINDS) ?? 'news';
  const code = item?.code ?? query.read('code', plainText(40)) ?? '';
  const { en, sw } = item?.words ?? {
    en: await builtInHelp('en', code, country),
    // A legal template must not outlive, unmarked, the English that counsel has replaced.
    sw: HELP_GROUPS.legal.some((name) => name === code) ? undefined : await builtInHelp('sw', code, country),
  };
  const bodyKind = kind === 'banner' ? undefined : 'long';
  const file = item?.fileId ? await findFile(services.db, item.fileId) : undefined;
  const label = (name: 'summary' | 'body', suffix = ''): string =>
    `${kind === 'banner' ? text[`${name}OfBanner`] : text[name]}${suffix}`;

  const inputs: (InputSpec & { of?: string })[] = [
    { name: 'title', value: en?.title },
    { name: 'swTitle', value: sw?.title },
    { name: 'summary', of: 'summary', value: en?.summary, label: label('summary') },
    { name: 'swSummary', of: 'summary', value: sw?.summary, label: label('summary', text.inKiswahili) },
    {
      name: 'body',
      of: 'body',
      kind: bodyKind,
      value: en?.body,
      label: label('body'),
      hint: bodyKind && text.markdown,
    },
    { name: 'swBody', of: 'body', kind: bodyKind, value: sw?.body, label: label('body', text.inKiswahili) },
    {
      name: 'code',
      of: 'code',
      value: code,
      ...(kind === 'banner'
        ? { label: text.module, options: optionsOf({}, BANNER_MODULES) }
        : { label: kind === 'help' ? text.pageName : text.version }),
    },
    { name: 'link', of: 'link', value: item?.link },
    { name: 'art', of: 'art', value: item?.art, options: optionsOf(text, BANNER_ARTS) },
    { name: 'file', of: 'file', kind: 'file' },
    {
      name: 'country',
      value: item?.country ?? (code === 'deposit' ? country : ''),
      options: [['', text.both], ...COUNTRY_CODES.map((each): [string, string] => [each, COUNTRIES[each].region])],
    },
    { name: 'audience', of: 'audience', value: item?.audience, options: optionsOf(text, AUDIENCES) },
    { name: 'position', of: 'position', value: String(item?.position ?? 0) },
    { name: 'startsAt', kind: 'datetime-local', value: momentText(item?.startsAt ?? null, country) },
    { name: 'endsAt', kind: 'datetime-local', value: momentText(item?.endsAt ?? null, country) },
    { name: 'isDraft', kind: 'tick', value: item && !item.startsAt ? 'on' : '' },
    ...(file ? [{ name: 'dropsPicture', kind: 'tick' } as const] : []),
  ];
  return {
    text,
    kind,
    isStored: Boolean(item),
    inputs: inputs.filter(({ of }) => !of || FIELDS[kind].includes(of)),
    // A draft's picture is not public, so it is put into the page.
    picture: file && {
      src: `data:${file.type};base64,${Buffer.from(file.bytes).toString('base64')}`,
      markdown: `![](${FILE_PATH}?id=${item?.fileId})`,
    },
    preview:
      item &&
      bodyKind &&
      item.words.en.body &&
      renderMarkdown(fill(item.words.en.body, contentSlots(services, item.country ?? country)), 'pc'),
    tooLarge: query.id('tooLarge') ? args.context.visit.explain(refuse('picture-invalid')) : null,
  };
}

/** A page that comes with the site, to start from. */
async function builtInHelp(language: Language, code: string, country: Country): Promise<Wording | undefined> {
  const { text } = await translatorFor(language);
  const name = Object.values(HELP_GROUPS)
    .flat()
    .find((each) => each === code);
  return (
    name && {
      title: text('helpTitles')[name],
      summary: '',
      body: text('helpPages')[name === 'deposit' ? (`deposit-${country}` as const) : name],
    }
  );
}

export { action } from '../act';

export default function ContentItemPage(): ReactNode {
  const { text, kind, isStored, inputs, picture, preview, tooLarge } = useLoaderData<typeof loader>();
  return (
    <>
      {tooLarge && <Notice tone="bad">{tooLarge}</Notice>}
      <Panel
        title={text[kind]}
        aside={
          <StaffLink to="content" query={{ kind }}>
            {text.back}
          </StaffLink>
        }
      >
        <div className="two-up">
          <StaffForm text={text} intents={['save']} hidden={{ kind }} inputs={inputs} />
        </div>
        {isStored && <FoldedForm title={text.remove} text={text} intents={['remove']} inputs={['why']} />}
      </Panel>
      {(picture ?? preview) && (
        <Panel title={text.preview}>
          <div className="reading">
            {picture && (
              <>
                <img src={picture.src} alt="" />
                <small className="lines">{`${text.inText} ${picture.markdown}`}</small>
              </>
            )}
            {preview && <Markdown html={preview} />}
          </div>
        </Panel>
      )}
    </>
  );
}
