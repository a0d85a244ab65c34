import { echoesOf, isMaskable, type Echoes } from './echo.js';

/** Replaces known values by their `${NAME}`. Masking text a second time changes nothing. */
export class Masker {
  private readonly names = new Set<string>();
  private readonly nameOfValue = new Map<string, string>();
  private readonly secrets: (Echoes & { value: string; pattern?: RegExp })[] = [];
  private isSorted = true;

  add(name: string, value: string): void {
    this.names.add(name);
    if (this.nameOfValue.has(value)) return;
    this.nameOfValue.set(value, name);
    if (isMaskable(value)) this.secrets.push({ value, ...echoesOf(value) });
    this.isSorted = false;
  }

  /** The first name that this value was added under. */
  nameOf(value: string): string | undefined {
    return this.nameOfValue.get(value);
  }

  mask(text: string): string {
    // Longest first, so that a value inside another leaves none of the other behind.
    if (!this.isSorted) this.secrets.sort((a, b) => b.value.length - a.value.length || (a.value < b.value ? -1 : 1));
    this.isSorted = true;
    const lower = this.secrets.length > 0 ? text.toLowerCase() : '';
    let masked = text;
    for (const secret of this.secrets) {
      if (!secret.clues.some((clue) => lower.includes(clue))) continue;
      const inNames = this.positionsOfNames(masked);
      masked = masked.replace((secret.pattern ??= new RegExp(secret.source, 'gi')), (echo, at: number) => {
        if (inNames.has(at) && inNames.get(at) === inNames.get(at + echo.length - 1)) return echo;
        // Two values that differ only in case each keep their own name.
        return `\${${this.nameOf(echo) ?? this.nameOf(secret.value)}}`;
      });
    }
    return masked;
  }

  /** For each position inside a `${NAME}`, where that begins. */
  private positionsOfNames(text: string): Map<number, number> {
    const positions = new Map<number, number>();
    for (const { 0: whole, 1: name, index } of text.matchAll(/\$\{(\w+)\}/g)) {
      for (let at = index; this.names.has(name!) && at < index + whole.length; at++) positions.set(at, index);
    }
    return positions;
  }
}
