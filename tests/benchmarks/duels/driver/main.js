// Runs one workload against one server: node main.js '<options as JSON>'. __main__.py passes the options.
// Prints "start" and "stop" around the timed window, then the result as one line of JSON.
const { setTimeout: sleep } = require('node:timers/promises');
const { Duel } = require('./duel');
const workloads = require('./workloads');

const adapters = { wordgame: require('./wordgame'), boardgame: require('./boardgame') };
const OPENED_AT_ONCE = 16;
const MATCHES_READ_BACK = 40;
const MAX_FAILURES = 200;
const MAX_UNTIMED_SECONDS = 600;

/** The duels and the tallies of one run. */
class Run {
  duels = [];
  failures = {};
  replacedWords = 0;

  constructor(adapter) {
    this.adapter = adapter;
  }

  fail(reason) {
    this.failures[reason] = (this.failures[reason] ?? 0) + 1;
  }

  get hopeless() {
    return Object.values(this.failures).reduce((sum, count) => sum + count, 0) >= MAX_FAILURES;
  }

  newDuel(pair, puzzles) {
    this.duels.push(new Duel(this, pair, puzzles));
    return this.duels.at(-1);
  }

  /** Opens `count` duels, each between two new players. */
  async openDuels(count, puzzles) {
    const opened = [];
    const work = async () => {
      while (count-- > 0) {
        const duel = this.newDuel(await this.adapter.newPair(), puzzles);
        if (!(await duel.open())) throw new Error('could not open the matches');
        opened.push(duel);
      }
    };
    await Promise.all(Array.from({ length: OPENED_AT_ONCE }, work));
    return opened;
  }

  async timed(work) {
    console.log('start');
    const start = performance.now();
    const count = await work();
    const seconds = (performance.now() - start) / 1000;
    console.log('stop');
    return { count, seconds };
  }

  /** Reads back an even sample of the matches played. Returns how many guesses it checked. */
  async verify() {
    await sleep(250); // the peer stores a move after announcing it
    const played = this.duels.filter((duel) => duel.guesses.length);
    const stride = Math.ceil(played.length / MATCHES_READ_BACK);
    let checked = 0;
    for (const duel of played.filter((_, i) => i % stride === 0)) {
      const stored = await duel.readBack();
      for (const [i, word] of duel.guesses.entries()) {
        if (stored[i] !== word) this.fail('acknowledged guess missing on read-back');
      }
      if (!duel.failed && stored.length > duel.guesses.length) this.fail('extra guesses on read-back');
      checked += duel.guesses.length;
    }
    return checked;
  }
}

async function main(options) {
  const run = new Run(adapters[options.adapter](options.ports));
  const result = {};
  const measure = async () => {
    Object.assign(result, await workloads[options.workload](run, options));
    result.guesses_read_back = await run.verify();
  };
  const overdue = sleep(1000 * (options.seconds + MAX_UNTIMED_SECONDS)).then(() => run.fail('timeout: whole run'));
  await Promise.race([measure(), overdue]).catch((error) => run.fail(error.message));
  const tallies = { matches_opened: run.duels.length, replaced_words: run.replacedWords, failures: run.failures };
  process.stdout.write(`${JSON.stringify({ ...result, ...tallies })}\n`, () => process.exit());
}

main(JSON.parse(process.argv[2]));
