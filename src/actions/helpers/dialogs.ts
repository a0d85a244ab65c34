import type { Dialog, Page } from '@playwright/test';

export interface Dialogs {
  /** The message of the dialog that is being answered, or was answered last. Undefined until it has come. */
  message(): string | undefined;
  /** Whether that dialog has come. If so, moves on to the next. */
  answered(): boolean;
}

/** Answers the next native dialogs in turn. */
export function answerDialogs(page: Page, ...answers: { accept: boolean; text?: string }[]): Dialogs {
  const messages: string[] = [];
  page.on('dialog', function answer(dialog: Dialog) {
    const { accept, text } = answers[messages.length] ?? {};
    if (messages.push(dialog.message()) === answers.length) page.off('dialog', answer);
    // The page may be gone by the time that the answer arrives.
    (accept ? dialog.accept(text ?? dialog.defaultValue()) : dialog.dismiss()).catch(() => undefined);
  });
  return dialogsOf(messages, answers.length);
}

export function dialogsOf(messages: string[], expected: number): Dialogs {
  let current = 0;
  return {
    message: () => messages[Math.min(current, expected - 1)],
    answered: () => current < messages.length && ++current > 0,
  };
}
