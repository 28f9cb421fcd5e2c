// Adapter for wordgame. The interface is described in duel.js.
const { request, connect } = require('./net');

module.exports = (ports) => {
  let made = 0;
  const api = (what, player, path, body) => request(what, { ...player, path: `/api/v1${path}`, body });

  async function guest(port) {
    const { session_token } = await api('guest', { port }, '/guests', {});
    return { port, headers: { 'X-Session-Token': session_token } };
  }

  async function invite(pair, puzzles) {
    const options = puzzles > 1 ? { mode: 'go', puzzles } : { mode: 'og' };
    const { id } = await api('create', pair[0], '/matches', { ...options, clock: 'untimed' });
    await api('join', pair[1], `/matches/${id}/join`, {});
    return id;
  }

  return {
    /** Consecutive ports, so with several processes the two players never share one. */
    newPair: () => Promise.all([0, 1].map(() => guest(ports[made++ % ports.length]))),

    /** A registered player. `paired()` takes a ticket, and resolves with the match that /ws/v1/me announces. */
    async newSeeker(pool) {
      const port = ports[made++ % ports.length];
      const body = { username: `seeker${made}`, password: 'a load test password' };
      const { meta } = await request('sign up', { port, path: '/_allauth/app/v1/auth/signup', body });
      const player = { port, headers: { 'X-Session-Token': meta.session_token } };
      let announce;
      const onText = (text) => {
        const { type, match } = JSON.parse(text);
        if (type === 'paired') announce(match);
        return true;
      };
      await connect({ ...player, path: '/ws/v1/me' }, onText, () => {}, { silent: true });
      player.paired = () =>
        new Promise((resolve, reject) => {
          announce = resolve;
          api('ticket', player, '/queue', { pool }).catch(reject);
        });
      return player;
    },

    async open(pair, puzzles, duel) {
      const id = pair.match ?? (await invite(pair, puzzles));

      let first;
      const onText = (player) => (text) => {
        const { type, move, row, code, match } = JSON.parse(text);
        if (type === 'guess') duel.heard(player, move, row);
        if (type === 'error') duel.refused(code);
        if (type !== 'snapshot' || match.status === 'waiting') return false;
        if (match.status === 'finished') duel.ended(player);
        else if (match.status !== 'active') throw new Error(`match is ${match.status}`);
        first ??= match.turn === match.you ? player : 1 - player;
        return true;
      };
      const path = `/ws/v1/matches/${id}`;
      const seat = (player) => connect({ ...pair[player], path }, onText(player), (e) => duel.lost(player, e));
      const sockets = await Promise.all([seat(0), seat(1)]);
      return { id, first, sockets, frame: (player, word, move) => JSON.stringify({ type: 'guess', word, move }) };
    },

    async readBack(pair, id) {
      const { puzzles } = await api('read back', pair[0], `/matches/${id}`);
      return puzzles.flatMap(({ rows }) => rows.filter((row) => !row.carried).map((row) => row.word));
    },
  };
};
