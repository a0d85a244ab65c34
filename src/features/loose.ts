const STEP = /^\s*(Given|When|Then|And|But) /;
const LOOSE_STEP = /^(\s*)(given|when|then|and|but)(?= )/i;

/** Capitalises an English keyword that follows a step or a scenario's heading. Lines keep their numbers. */
export function withCapitalKeywords(text: string): string {
  let fence: string | undefined;
  let expectsStep = false;
  const lines = text.split('\n').map((line) => {
    const mark = /^\s*("""|`{3})/.exec(line)?.[1];
    if (mark && (fence === undefined || mark === fence)) fence = fence ? undefined : mark;
    if (fence || mark || /^\s*([#|]|$)/.test(line)) return line;
    const mended = expectsStep
      ? line.replace(
          LOOSE_STEP,
          (_, indent: string, word: string) => indent + word[0]!.toUpperCase() + word.slice(1).toLowerCase(),
        )
      : line;
    expectsStep = STEP.test(mended) || /^\s*(Scenario( Outline)?|Example|Background):/.test(line);
    return mended;
  });
  return lines.join('\n');
}
