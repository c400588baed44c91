/** A browser without scripts, reduced to cookies and forms. */
export function browserOf(url, headers = {}) {
  const cookies = new Map();

  async function send(path, init = {}) {
    const cookie = [...cookies].map(([name, value]) => `${name}=${value}`).join('; ');
    const reply = await fetch(url + path, {
      ...init,
      redirect: 'manual',
      headers: { cookie, ...headers, ...init.headers },
    });
    const setCookies = reply.headers.getSetCookie();
    for (const [, name, value] of setCookies.map((line) => /^([^=]+)=([^;]*)/.exec(line))) cookies.set(name, value);
    return {
      status: reply.status,
      headers: reply.headers,
      location: reply.headers.get('location'),
      setCookies,
      html: await reply.text(),
    };
  }

  /** Opens the page, and sends its hidden fields back with the given ones. */
  async function submit(path, fields, init) {
    const { html } = await send(path);
    const hidden = [...html.matchAll(/<input type="hidden" name="(\w+)" value="([^"]*)"/g)]
      .map(([, name, value]) => [name, value])
      .reverse();
    return send(path, {
      method: 'POST',
      body: new URLSearchParams({ ...Object.fromEntries(hidden), ...fields }),
      ...init,
    });
  }

  return {
    cookies,
    send,
    submit,
    logIn: ({ playerAccount, password }) => submit('/login', { playerAccount, password }),
  };
}

/** A page's forms, each with the attributes of its own tag and of its controls. */
export function formsIn(html) {
  const attributesOf = (tag) =>
    Object.fromEntries(
      [...tag.matchAll(/([\w-]+)="([^"]*)"/g)].map(([, name, value]) => [
        name.toLowerCase(),
        value.replaceAll('&amp;', '&'),
      ]),
    );
  return [...html.matchAll(/<form([^>]*)>(.*?)<\/form>/gs)].map(([, form, inside]) => ({
    form: attributesOf(form),
    tags: (inside.match(/<(input|select|textarea|button)[^>]*>/g) ?? []).map(attributesOf),
  }));
}
