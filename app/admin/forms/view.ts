import { present } from '~/lib/lists';
import { newRequestId } from '~/rules/slip/state';
import { controlOf } from '~/fields/controls';
import type { AnyPage } from '../page';
import type { FormView, InputSpec } from '../parts/form';
import type { StaffForm, Typed } from './define';
import { fingerprintOf } from './stale';
import { labelOf } from './wording';

interface Showing {
  /** Fields that are sent unseen, and tell this form from others of its kind on the page. */
  keys?: Record<string, string | number>;
  /** Sent unseen too, but may differ from one showing of the form to the next. */
  unseen?: Record<string, string>;
  /** The same as the form's own `saved` gives. It fills the fields. */
  saved?: Typed;
  /** What differs for this one form. `false` leaves a field out. */
  inputs?: Record<string, Partial<InputSpec> | false>;
}

/** What `<StaffForm>` needs: a button for each intent, and the fields of them all, each as its schema describes it. */
export function formView<Intent extends string>(
  page: AnyPage,
  forms: Record<Intent, Pick<StaffForm, 'fields'>>,
  intents: readonly NoInfer<Intent>[],
  { keys = {}, unseen = {}, saved, inputs = {} }: Showing = {},
): FormView {
  const fields = Object.fromEntries(intents.flatMap((intent) => Object.entries(forms[intent].fields)));
  return {
    buttons: intents.map((intent) => ({ intent, label: present(page.text[intent] ?? page.text.save, 'a label') })),
    keys: Object.fromEntries(Object.entries(keys).map(([name, value]) => [name, String(value)])),
    unseen,
    requestId: newRequestId(),
    seen: fingerprintOf(saved ?? {}),
    inputs: Object.entries(fields)
      .filter(([name]) => !(name in keys || name in unseen) && inputs[name] !== false)
      .map(([name, field]) => ({
        name,
        value: saved?.[name],
        hint: page.text[`${name}Hint`],
        ...controlOf(field),
        label: labelOf(page, name, field),
        ...inputs[name],
      })),
  };
}
