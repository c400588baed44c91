export const MAX_FORM_BYTES = 100_000;
/** The largest form has a price and a tick for each of an outright's 500 runners. */
const MAX_FIELDS = 1100;
/** Conform reads brackets and dots as a path, so `a[20000000]` would make an array that long, and it obeys `__intent__`. */
const PLAIN_NAME = /^[a-z\d][\w-]{0,79}$/i;

/** A form's fields, if one of ours could have sent them: not too many, plainly named, and with little besides a file. */
export async function readForm(request: Request): Promise<FormData> {
  const form = await parseBody(request).catch(() => null);
  if (!form || ![...form.keys()].every(isPlainName)) throw new Response(null, { status: 400 });
  if (lengthOfText(form) > MAX_FORM_BYTES) throw new Response(null, { status: 413 });
  return form;
}

/** Fields are counted in the bytes, since parsing them is most of their cost. */
async function parseBody(request: Request): Promise<FormData | null> {
  const type = request.headers.get('content-type') ?? '';
  const body = Buffer.from(await request.arrayBuffer());
  const isMultipart = /^multipart\//i.test(type);
  if (!isMultipart && body.length > MAX_FORM_BYTES) return null;
  if (occursMoreThan(MAX_FIELDS, isMultipart ? '\r\n--' : '&', body)) return null;
  return new Response(body, { headers: { 'content-type': type } }).formData();
}

function occursMoreThan(most: number, separator: string, body: Buffer): boolean {
  let at = -1;
  for (let found = 0; found <= most; found++) {
    at = body.indexOf(separator, at + 1);
    if (at < 0) return false;
  }
  return true;
}

function isPlainName(name: string): boolean {
  return PLAIN_NAME.test(name) && !(name in Object.prototype);
}

function lengthOfText(form: FormData): number {
  return [...form.values()].reduce((sum, value) => sum + (typeof value === 'string' ? value : value.name).length, 0);
}
