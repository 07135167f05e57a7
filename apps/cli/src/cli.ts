#!/usr/bin/env node
// Declares the commands. Each is loaded only when it is run, so that none pays for another's start-up.
import { DEFAULT_PRESET, InputError, PRESET_IDS } from '@soft17/rules';
import { Command } from 'commander';
import { version } from '../../../package.json';
import { readRules } from './rules-option.ts';
import { complain } from './terminal.ts';

const program = new Command('soft17')
  .description('A blackjack trainer. With no command, serves the app on this computer.')
  .version(version)
  .enablePositionalOptions()
  .showHelpAfterError('Run "soft17 --help" to see the commands.')
  .helpCommand(true)
  .option('--port <number>', 'the port to listen on; 0 takes any free one', '1717')
  .option('--no-open', 'do not open a browser')
  .allowExcessArguments()
  .action(async (options, { args }: Command) => {
    if (args.length > 0) program.error(`error: unknown command '${args[0]}'`);
    await (await import('./commands/serve.ts')).serve(options);
  });

const command = (usage: string, description: string): Command =>
  program
    .command(usage)
    .description(description)
    .allowExcessArguments(false)
    .showHelpAfterError(`Run "soft17 help ${usage.split(' ')[0]}" to see its options.`)
    .option('--json', 'print JSON instead of text');

const commandWithRules = (usage: string, description: string): Command =>
  command(usage, description)
    .option('--rules <preset-or-file>', 'a preset, or a JSON file of rules', DEFAULT_PRESET)
    .addHelpText('after', `\nPresets: ${PRESET_IDS.join(', ')}`)
    .hook('preAction', async (command) => {
      command.setOptionValue('rules', await readRules(command.getOptionValue('rules')));
    });

commandWithRules('hint <cards...>', 'the right move for a hand such as "T 6", and what each move is worth')
  .requiredOption('--up <card>', "the dealer's upcard")
  .option('--shoe <counts>', 'ten counts, ace to ten, before the round is dealt (default: a full shoe)')
  .action(async (cards, options) => (await import('./commands/hint.ts')).printHint(cards, options));

commandWithRules('chart', 'the strategy chart and the value of the game').action(async (options) =>
  (await import('./commands/chart.ts')).printChart(options),
);

command(
  'replay <file>',
  'play JSON Lines of round records through the statechart; - is standard input',
).action(async (file, options) => (await import('./commands/replay.ts')).replayFile(file, options));

commandWithRules('simulate', 'play the chart for millions of rounds')
  .option('--rounds <number>', 'how many rounds, such as 500000, 1e8 or 20M', '10M')
  .option('--seed <number>', 'the same seed gives the same result', '1')
  .option('--workers <number>', 'how many threads (default: one for each core)')
  .option('--spread <bets>', 'count cards and bet by the true count: a range, 1-8, or a list, 1,1,2,4,8')
  .option('--indices', 'count cards and play by the indices, insurance included')
  .option('--bankroll <units>', 'when counting, the bankroll for the risk of ruin (default: 1000)')
  .action(async (options) => (await import('./commands/simulate.ts')).simulate(options));

commandWithRules('indices', 'the true counts at which the best move changes, for Hi-Lo')
  .option('--all', 'list every index, not only the most valuable (--json always does)')
  .action(async (options) => (await import('./commands/indices.ts')).printIndices(options));

// A reader such as `head` may close the pipe once it has seen enough. That is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') complain(`cannot write the output: ${error.message}`);
  process.exit();
});
process.stderr.on('error', () => process.exit());

try {
  await program.parseAsync();
} catch (error) {
  complain(error instanceof InputError ? error.message : `unexpected fault: ${String(error)}`);
}
