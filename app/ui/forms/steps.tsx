import type { ReactNode } from 'react';
import type { Text } from '~/locales/translator';

export function RegistrationSteps({ step, text }: { step: number; text: Text<'auth'> }): ReactNode {
  return (
    <ol className="progress-steps">
      {[text.stepDetails, text.stepCode, text.stepPassword].map((name, index) => (
        <li
          key={name}
          className={index < step ? 'reached' : undefined}
          aria-current={index + 1 === step ? 'step' : undefined}
        >
          {name}
        </li>
      ))}
    </ol>
  );
}
