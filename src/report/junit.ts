// Keeps to junit-10.xsd of Jenkins's xUnit plugin, which allows properties on a suite but not on a case.
import { sumUsage } from '../models/meter.js';
import { markup, type Markup } from './markup.js';
import { byFeature, countStatuses, explanationOf, failureIn, type RunReport, type RunScenario } from './run.js';

const seconds = (ms: number): string => (ms / 1000).toFixed(3);
const isError = (scenario: RunScenario): boolean => failureIn(scenario)?.reason === 'environment';

export function printJunit({ scenarios, problems, startedAt, ms }: RunReport): string {
  const errors = scenarios.filter(isError).length;
  const failures = countStatuses(scenarios).failed - errors;
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="gen-e2e" tests="${scenarios.length + problems.length}" failures="${failures}" errors="${errors + problems.length}" time="${seconds(ms)}">
${byFeature(scenarios).map((group) => suite(group, startedAt))}${problems.length > 0 && problemSuite(problems)}</testsuites>
`.source;
}

function suite(scenarios: [RunScenario, ...RunScenario[]], startedAt: string): Markup {
  const [{ feature, file }] = scenarios;
  const { failed, healed, skipped } = countStatuses(scenarios);
  const errors = scenarios.filter(isError).length;
  const ms = scenarios.reduce((sum, scenario) => sum + scenario.ms, 0);
  const { calls, inputTokens, outputTokens, cost } = sumUsage(scenarios.flatMap(({ model }) => model ?? []));
  const properties = Object.entries({
    'gen-e2e.version': 1,
    'gen-e2e.healed': healed,
    'model.calls': calls,
    'model.inputTokens': inputTokens,
    'model.outputTokens': outputTokens,
    'model.totalTokens': inputTokens + outputTokens,
    // Without a price the cost of a call is unknown, which is not zero.
    ...((cost !== undefined || calls === 0) && { 'model.cost': (cost ?? 0).toFixed(6) }),
  });
  return markup`  <testsuite name="${feature}" file="${file}" tests="${scenarios.length}" failures="${failed - errors}" errors="${errors}" skipped="${skipped}" time="${seconds(ms)}" timestamp="${startedAt.slice(0, 19)}">
    <properties>
${properties.map(([name, value]) => markup`      <property name="${name}" value="${value}"/>\n`)}    </properties>
${scenarios.map(testCase)}  </testsuite>
`;
}

function testCase(scenario: RunScenario): Markup {
  const { title, feature, ms } = scenario;
  return markup`    <testcase name="${title}" classname="${feature}" time="${seconds(ms)}">
${verdict(scenario)}      <system-out>${logOf(scenario).map((line) => markup`${line}\n`)}</system-out>
    </testcase>
`;
}

function verdict(scenario: RunScenario): Markup | false {
  const { status, warnings = [] } = scenario;
  if (status === 'skipped') return markup`      <skipped message="${warnings.join(' ')}"/>\n`;
  if (status !== 'failed') return false;
  const step = failureIn(scenario);
  const name = isError(scenario) ? 'error' : 'failure';
  const message = (step?.error ?? warnings.join(' ')).split('\n')[0];
  const details = step && `${step.file}:${step.line}: ${step.keyword}${step.text}\n${explanationOf(step)}`;
  return markup`      <${name} type="${step?.reason ?? 'false'}" message="${message}">${details}</${name}>\n`;
}

function logOf({ steps, repairs = [], warnings = [], videos = [], network }: RunScenario): string[] {
  const lines = [
    ...steps.map(({ status, keyword, text }) => `${status.padEnd(7)} ${keyword}${text}`),
    ...repairs.map((repair) => `Healed: ${repair.old} -> ${repair.new}`),
    ...warnings.map((warning) => `Warning: ${warning}`),
  ];
  // GitLab shows only the first attachment, so a failure's picture leads.
  const pictures = steps.flatMap(({ screenshot }) => screenshot ?? []).reverse();
  return [
    // A step's own words must not attach a file.
    ...lines.map((line) => line.replaceAll('[[ATTACHMENT|', '[[ ATTACHMENT|')),
    ...[...pictures, ...videos, ...(network ? [network] : [])].map((file) => `[[ATTACHMENT|${file}]]`),
  ];
}

/** A run that broke off must not read as green. */
function problemSuite(problems: string[]): Markup {
  const cases = problems.map(
    (problem, index) => markup`    <testcase name="Problem ${index + 1}" classname="gen-e2e" time="0">
      <error type="environment" message="${problem.split('\n')[0]}">${problem}</error>
    </testcase>
`,
  );
  return markup`  <testsuite name="gen-e2e" tests="${problems.length}" failures="0" errors="${problems.length}">\n${cases}  </testsuite>\n`;
}
