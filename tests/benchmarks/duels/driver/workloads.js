// The workloads, written once for both servers. Each ends by timing one window with `run.timed`.
const { setTimeout: sleep } = require('node:timers/promises');

const CHAIN = 10; // puzzles in a GO match
const CHAIN_GUESSES = 60;
const WARM_UP_SECONDS = 2;
const MAX_SPARE = 3000;
const now = () => performance.now();

/** Keeps every lane's match moving until time or the spare matches run out. Returns the moves made. */
async function saturate(lanes, spare, seconds) {
  let deadline = now() + seconds * 1000;
  let count = 0;
  const play = async (lane) => {
    while (now() < deadline) {
      const duel = lanes[lane];
      if (duel.playable) {
        if (await duel.move()) count++;
      } else if (spare.length) {
        lanes[lane] = spare.pop();
        await duel.finish();
      } else deadline = 0;
    }
  };
  await Promise.all([...lanes.keys()].map(play));
  return count;
}

/** Warms the server up. Leaves the lanes spread evenly over the chain, because late moves cost more than early ones. */
async function warmUp(run, inPlay) {
  const lanes = await run.openDuels(inPlay, CHAIN);
  const advance = async (duel, lane) => {
    while (duel.playable && duel.guesses.length < (CHAIN_GUESSES * lane) / inPlay) await duel.move();
  };
  await Promise.all(lanes.map(advance));
  const spare = await run.openDuels(inPlay, CHAIN);
  const start = now();
  const count = await saturate(lanes, spare, WARM_UP_SECONDS);
  return { lanes, spare, perSecond: (1000 * count) / (now() - start) };
}

async function topUp(run, spare, wanted) {
  spare.push(...(await run.openDuels(Math.min(MAX_SPARE, Math.ceil(wanted)) - spare.length, CHAIN)));
}

/** Closed loop: a player answers the moment the opponent's guess arrives. */
async function moves(run, { seconds, inPlay }) {
  const { lanes, spare, perSecond } = await warmUp(run, inPlay);
  await topUp(run, spare, (1.4 * perSecond * seconds) / CHAIN_GUESSES + inPlay / 2);
  return run.timed(() => saturate(lanes, spare, seconds));
}

/** Open loop: guesses leave on schedule, each in a match that is not waiting, however slow the server is. */
async function latency(run, { seconds, inPlay, rate, idle }) {
  await run.openDuels(Math.ceil(idle / 2), 1);
  const { lanes, spare } = await warmUp(run, inPlay);
  const total = Math.ceil(rate * seconds);
  await topUp(run, spare, (1.2 * total) / CHAIN_GUESSES + rate / 2);

  const free = lanes.filter((duel) => duel.playable);
  const samples = [];
  const play = async () => {
    const duel = free.shift() ?? spare.pop();
    if (!duel) return run.fail('guess not sent: the server is behind the offered rate');
    const sent = now();
    if (await duel.move()) samples.push(now() - sent);
    if (duel.playable) return free.push(duel);
    if (spare.length) free.push(spare.pop());
    return duel.finish();
  };
  const window = await run.timed(async () => {
    const start = now();
    const played = [];
    for (let i = 1; i <= total; i++) {
      const wait = start + (1000 * i) / rate - now();
      if (wait > 0) await sleep(wait);
      played.push(play());
    }
    await Promise.all(played);
    return samples.length;
  });
  samples.sort((a, b) => a - b);
  const percentile = (share) => samples[Math.ceil(share * samples.length) - 1];
  return { ...window, p50_ms: percentile(0.5), p99_ms: percentile(0.99) };
}

async function playOut(duel) {
  await duel.open();
  while (duel.playable) await duel.move();
  await duel.finish();
  return duel.close();
}

/** Closed loop over whole OG duels. The window lasts until the last one begun has ended. */
async function matches(run, { seconds, inPlay }) {
  const pairs = await Promise.all(Array.from({ length: inPlay }, () => run.adapter.newPair()));
  const playFor = async (duration) => {
    const deadline = now() + duration * 1000;
    let count = 0;
    const play = async (pair) => {
      while (now() < deadline && !run.hopeless) {
        if (await playOut(run.newDuel(pair, 1))) count++;
      }
    };
    await Promise.all(pairs.map(play));
    return count;
  };
  await playFor(2 * WARM_UP_SECONDS);
  return run.timed(() => playFor(seconds));
}

/** Closed loop over ranked OG duels in one pool, from ticket to settlement. Counts those that end in the window. */
async function ranked(run, { seconds, inPlay }) {
  const players = await Promise.all(Array.from({ length: 2 * inPlay }, () => run.adapter.newSeeker('og-3m')));
  const firstToHear = new Map();
  let count = 0;
  let playing = true;
  const seek = async (player) => {
    const match = await player.paired();
    const opponent = firstToHear.get(match);
    if (!opponent) return void firstToHear.set(match, player);
    const pair = Object.assign([opponent, player], { match });
    if (await playOut(run.newDuel(pair, 1))) count++;
    if (playing && !run.hopeless) pair.forEach(keepSeeking);
  };
  const keepSeeking = (player) => seek(player).catch((error) => run.fail(error.message));
  players.forEach(keepSeeking);
  await sleep(2000 * WARM_UP_SECONDS);
  const window = await run.timed(async () => {
    const before = count;
    await sleep(1000 * seconds);
    return count - before;
  });
  playing = false;
  await sleep(1000 * WARM_UP_SECONDS); // the duels under way end before they are read back
  return window;
}

module.exports = { moves, latency, matches, ranked };
