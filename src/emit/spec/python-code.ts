// Lowered actions as Python, for Playwright's synchronous API.
import {
  isNode,
  type Assertion,
  type Call,
  type Code,
  type Listening,
  type Statement,
  type Variable,
} from '../../actions/code.js';
import { lower } from '../../actions/lower/lower.js';
import { identifier } from '../../actions/names.js';
import { escapeUnseen } from '../../actions/print.js';

export function pythonString(text: string): string {
  return escapeUnseen(JSON.stringify(text));
}

export function snakeCase(name: string): string {
  return identifier(name).replace(/[A-Z]+/g, (capitals) => `_${capitals.toLowerCase()}`);
}

export const indent = (lines: string[]): string[] =>
  (lines.length > 0 ? lines : ['pass']).map((line) => line && `    ${line}`);

const PROPERTIES = new Set(['first', 'last', 'contentFrame', 'url', 'status', 'suggestedFilename']);
const OPERATORS: Record<string, string> = {
  toBeLessThan: '<',
  toBeLessThanOrEqual: '<=',
  toBeGreaterThan: '>',
  toBeGreaterThanOrEqual: '>=',
};

/** Prints one test. Linters flag a variable that nothing reads, so only those in `kept` are assigned. */
export class PythonPrinter {
  /** The variables that the printed code reads. */
  readonly read = new Set<string>();
  readonly helpers = new Set<string>();
  /** Functions that must be defined before the statement that is being printed. */
  private definitions: string[] = [];
  private functions = 0;

  constructor(private readonly kept?: ReadonlySet<string>) {}

  statements(statements: Statement[]): string[] {
    return statements.flatMap((statement) => {
      const outer = this.definitions;
      this.definitions = [];
      const lines = this.statement(statement);
      const own = this.definitions;
      this.definitions = outer;
      return [...own, ...lines];
    });
  }

  private statement(statement: Statement): string[] {
    switch (statement.do) {
      case 'call':
        return [this.code(statement.call)];
      case 'assign': {
        const name = this.assignable(statement.to);
        return [(name ? `${name} = ` : '') + this.code(statement.value)];
      }
      case 'if':
        return [`if ${this.code(statement.condition)}:`, ...indent(this.statements(statement.then))];
      case 'repeat':
        return [`for _ in range(${Number(statement.times)}):`, ...indent([this.code(statement.call)])];
      case 'assert':
        return [this.assertion(statement)];
      case 'listen':
        return this.listening(statement);
    }
  }

  private assignable(variable: Variable): string | undefined {
    if (variable.is === 'remembered') return this.code(variable);
    return !this.kept || this.kept.has(variable.name) ? snakeCase(variable.name) : undefined;
  }

  private listening({ tab, events, during }: Listening): string[] {
    const names = events.map(({ into }) => this.assignable(into));
    const waits = events.map(({ event }, index) => {
      const wait = { page: 'context.expect_page', download: 'expect_download', filechooser: 'expect_file_chooser' }[
        event
      ];
      return `${this.code(tab)}.${wait}()${names[index] ? ` as ${names[index]}_info` : ''}`;
    });
    const results = names.flatMap((name) => (name ? [`${name} = ${name}_info.value`] : []));
    return [`with ${waits.join(', ')}:`, ...indent([this.code(during)]), ...results];
  }

  private assertion(assertion: Assertion): string {
    const { how, subject, matcher, args, negated } = assertion;
    if (how === 'page')
      return `expect(${this.code(subject)}).${negated ? 'not_' : ''}${snakeCase(matcher)}(${this.all(args)})`;
    if (how === 'once') return `assert ${this.condition(assertion)}`;
    // Waiting goes through a page, or Playwright would deliver no events meanwhile.
    return `assert ${this.helper('eventually')}(${this.openTab(subject)}, lambda: ${this.condition(assertion)})`;
  }

  private openTab(code: Code | undefined): string {
    if (isNode(code) && code.is === 'tab') return this.code(code);
    if (isNode(code) && 'args' in code) return this.openTab(code.is === 'method' ? code.on : code.args[0]);
    return 'page.context.pages[0]';
  }

  private condition({ subject, matcher, args: [argument], negated }: Assertion): string {
    const [actual, expected] = [this.code(subject), argument === undefined ? '' : this.code(argument)];
    const [not, equals] = negated ? ['not ', '!='] : ['', '=='];
    if (isNode(argument) && argument.is === 'json') return `${not}${this.helper('holds')}(${actual}, ${expected})`;
    if (argument === true) return not + actual;
    switch (matcher) {
      case 'toBe':
      case 'toEqual':
        return `${actual} ${equals} ${expected}`;
      case 'toBeCloseTo':
        return `round(${actual} - ${expected}, 9) ${equals} 0`;
      case 'toBeNull':
        return `${actual} is ${not}None`;
      case 'toBeDefined':
        return `${actual} is ${negated ? '' : 'not '}${this.helper('MISSING')}`;
      case 'toMatch':
        return `${not}${expected}.search(${actual})`;
      case 'toContain':
        return `${expected} ${not}in ${actual}`;
      case 'toHaveLength':
        return `len(${actual}) ${equals} ${expected}`;
      default:
        return `${not}${actual} ${OPERATORS[matcher]} ${expected}`;
    }
  }

  private helper(name: string): string {
    this.helpers.add(name);
    return name;
  }

  private all(codes: Code[]): string {
    return codes.map((code) => this.code(code)).join(', ');
  }

  private code(code: Code): string {
    if (typeof code === 'string') return pythonString(code);
    if (typeof code === 'boolean') return code ? 'True' : 'False';
    if (typeof code === 'number') return String(code);
    if (!isNode(code)) return `re.compile(${pythonString(code.source)}${code.ignoreCase ? ', re.IGNORECASE' : ''})`;
    switch (code.is) {
      case 'tab':
      case 'state':
      case 'fixture':
        this.read.add(code.name);
        return snakeCase(code.name);
      case 'remembered':
        return `remembered[${pythonString(code.name)}]`;
      case 'join':
        return code.parts.length === 1
          ? `str(${this.all(code.parts)})`
          : code.parts.map((part) => this.code(part)).join(' + ');
      case 'list':
        return `[${this.all(code.items)}]`;
      case 'options':
        return Object.entries(code.fields)
          .map(([name, value]) => `${snakeCase(name)}=${this.code(value)}`)
          .join(', ');
      case 'data':
        return `{${Object.entries(code.fields)
          .map(([name, value]) => `${pythonString(name)}: ${this.code(value)}`)
          .join(', ')}}`;
      case 'property':
        return code.name === 'length' ? `len(${this.code(code.on)})` : `${this.code(code.on)}.${code.name}`;
      case 'json':
        return `json.loads(${this.code(code.text)})`;
      case 'await':
        return this.code(code.call);
      case 'thunk':
        return `lambda: ${this.code(code.call)}`;
      case 'function': {
        const name = `${this.functions % 2 ? 'proof' : 'steps'}${Math.floor(this.functions++ / 2) || ''}`;
        const body = this.statements(code.actions.flatMap(lower));
        this.definitions.push(`def ${name}():`, ...indent(body), '');
        return name;
      }
      default:
        return this.call(code);
    }
  }

  private call(call: Call): string {
    const { name, args } = call;
    if (call.is === 'custom') throw new TypeError('A custom step has no Python form.');
    if (call.is === 'helper') return `${this.helper(snakeCase(name))}(${this.all(args)})`;
    const member = `${this.code(call.on)}.${snakeCase(name)}${name === 'and' || name === 'or' ? '_' : ''}`;
    if (PROPERTIES.has(name)) return member;
    return `${member}(${name === 'selectOption' ? `label=${this.code(labelsOf(args[0]!))}` : this.all(args)})`;
  }
}

function labelsOf(code: Code): Code {
  if (isNode(code) && code.is === 'list') return { is: 'list', items: code.items.map(labelsOf) };
  return isNode(code) && code.is === 'data' ? code.fields['label']! : code;
}
