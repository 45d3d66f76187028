#!/usr/bin/env node
import module from 'node:module';

// This file runs on any Node, so that an old one gets a message and not a syntax error.
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 22 || (major === 22 && minor < 13)) {
  console.error(`clauselight needs Node.js 22.13 or later, and this is ${process.versions.node}.`);
  process.exitCode = 2;
} else {
  module.enableCompileCache();
  const { runProgram } = await import('./program');
  await runProgram(process.argv);
}
