import { expect, test } from 'vitest';
import { SharedSteps } from '../../src/compile/sharing.js';
import { readGherkin } from '../../src/features/gherkin.js';
import type { StepResult } from '../../src/steps/result.js';

test("an Outline's rows share a step, unless it leans on one in which they differ", async () => {
  const steps = ['I am on "/"', 'it is shown', 'I ship the "<who>" row', 'that row is shipped', 'I click "Next"'];
  const lines = ['Feature: F', 'Scenario Outline: S', ...steps.map((text) => `* ${text}`)];
  const { scenarios } = readGherkin([...lines, 'Examples:', '|who|', '|Ann|', '|Bo|'].join('\n'), 'a.feature');
  const shared = new SharedSteps(scenarios);
  const passed = scenarios[0]!.steps.map((step): StepResult => ({
    step,
    status: 'passed',
    actions: [],
    evidence: [],
    warnings: [],
    notes: [],
    ms: 0,
  }));
  shared.publish(0, { scenario: scenarios[0]!, status: 'passed', steps: passed, warnings: [] });
  expect((await shared.servedFor(1, [])).map(Boolean)).toEqual([true, true, false, false, true]);
});
