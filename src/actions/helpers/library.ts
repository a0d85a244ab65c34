import { createRequire } from 'node:module';
import { inProject } from './project.js';

/** Something that the test needs is missing or down. It says nothing about the app. */
export class EnvironmentError extends Error {}

/** A package that this project has installed. */
export function library<Exports>(name: string): Exports {
  try {
    return createRequire(inProject('package.json'))(name) as Exports;
  } catch (cause) {
    throw new EnvironmentError(`This step needs the package ${name}. Run: npm install --save-dev ${name}`, { cause });
  }
}
