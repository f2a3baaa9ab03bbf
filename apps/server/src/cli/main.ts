#!/usr/bin/env node
import { DEFAULT_TENANT, PARTIES, SEVERITIES } from '@acs/model';
import { Command, Option } from 'commander';
import { version } from '../../../../package.json';
import { EXIT, printError, printFailure } from './terminal.ts';

const program = new Command('acs-console')
  .description("The investigator's console for AI agents governed by the Agent Control Standard")
  .version(version)
  .configureOutput({ outputError: (text) => printError(text.replace(/^error: /, '').trim()) })
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? EXIT.ok : EXIT.trouble));

const storeCommand = (name: string, isDefault = false): Command =>
  program
    .command(name, { isDefault })
    .option('--data <dir>', 'the folder of the store (default: ./acs-data)')
    .option('--config <file>', 'a YAML configuration file');

const FILES = ['<file...>', 'trace files; - is standard input'] as const;

// Each command is loaded when it runs, so that analyze needs neither the database driver nor the server.
storeCommand('serve', true)
  .description('serve the console (the default command)')
  .option('--port <port>', 'the port; 0 takes a free one (default: 8420)')
  .option('--host <address>', 'the address to listen on (default: 127.0.0.1)')
  .option('--demo', 'load simulated sessions, unless they are there already')
  .option(
    '--make-token',
    'unless one is configured, keep an access token in the data folder; a new one is printed once',
  )
  .action(async (options) => (await import('./serve.ts')).serve(options));

storeCommand('import')
  .description('read trace files into the store, also beside a running server')
  .argument(...FILES)
  .option('--tenant <name>', 'the tenant to store them under', DEFAULT_TENANT)
  .addOption(new Option('--party <party>', 'whose records these are, whatever they claim').choices(PARTIES))
  .action(async (files, options) => (await import('./import.ts')).importFiles(files, options));

program
  .command('analyze')
  .description('report on trace files and store nothing')
  .argument(...FILES)
  .addOption(new Option('--format <format>', 'the form of the report').choices(['text', 'json']).default('text'))
  .option('--config <file>', 'a YAML configuration file, for its capture policy')
  .addOption(new Option('--fail-on <severity>', 'exit with 1 on a finding this severe or worse').choices(SEVERITIES))
  .action(async (files, options) => (await import('./analyze.ts')).analyze(files, options));

program
  .command('simulate')
  .description('write a day of simulated ACS traffic as JSON Lines, or send it to an OTLP/HTTP endpoint')
  .option('--sessions <count>', 'how many sessions; the scripted incidents are always among them', '300')
  .option('--until <time>', 'the end of the day, in ISO 8601; the same time gives the same traffic (default: now)')
  .option('--to <url>', 'the endpoint, without /v1/traces; ACS_INGEST_TOKEN is sent as its bearer token')
  .action(async (options) => (await import('./simulate.ts')).simulate(options));

program
  .command('sources')
  .description('work with the configured sources')
  .command('check')
  .description('test the connection to each source; exits with 2 if one fails')
  .option('--config <file>', 'a YAML configuration file')
  .action(async (options) => (await import('./sources-check.ts')).checkSources(options));

program.parseAsync().catch((error: unknown) => {
  printFailure(error);
  process.exit(EXIT.trouble);
});
