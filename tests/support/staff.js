import { saveStaffMember } from '~/domain/staff/logins';
import { browserOf } from './browser.js';

/** A logged-in member of staff. `act` sends one of a page's forms, and gives what is wrong with it, or null. */
export async function staffAs(site, role, username = role) {
  await saveStaffMember(site.services.db, { username, role }, 'password');
  const browser = browserOf(site.url);
  await browser.submit('/admin/login', { username, password: 'password' });
  const csrf = /name="csrf" value="(\w+)"/.exec((await browser.send('/admin/login')).html)[1];
  function post(page, fields) {
    const body = new FormData();
    for (const [name, value] of Object.entries({ csrf, why: 'A test', requestId: crypto.randomUUID(), ...fields }))
      body.set(name, value);
    const isUpload = Object.values(fields).some((value) => value instanceof File);
    return browser.send(`/admin/${page}`, { method: 'POST', body: isUpload ? body : new URLSearchParams(body) });
  }
  return {
    ...browser,
    post,
    page: async (page) => (await browser.send(`/admin/${page}`)).html,
    async act(page, intent, fields) {
      const { status, html } = await post(page, { intent, ...fields });
      return status === 302 ? null : (/Nothing was changed. ([^<]*)/.exec(html)?.[1] ?? `HTTP ${status}`);
    },
  };
}
