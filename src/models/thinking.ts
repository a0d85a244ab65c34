const OPENING = /^\s*(<(think|thinking|thought|reasoning)>|\[THINK\])/i;
const CLOSING = /<\/(think|thinking|thought|reasoning)>|\[\/THINK\]/i;

/** The answer that follows a model's printed thoughts. Some chat templates open the thought themselves. */
export function withoutThinking(text: string): string {
  const closing = CLOSING.exec(text);
  if (closing) return text.slice(closing.index + closing[0].length).trim();
  return OPENING.test(text) ? '' : text.trim();
}
