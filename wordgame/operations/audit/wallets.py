"""Each wallet against the sums of its ledger."""

from collections import Counter
from collections.abc import Iterator

from accounts.models import User
from economy.models import Entry, Wallet
from wordgame.operations.audit.comparing import compare
from wordgame.operations.snapshots import BATCH, batches


def differences() -> Iterator[str]:
    for players in batches(User.objects.values_list("pk", flat=True)):
        coins: Counter[int] = Counter()
        xp: Counter[int] = Counter()
        balances: Counter[int] = Counter()
        for entry in Entry.objects.filter(player__in=players).order_by("pk").iterator(BATCH):
            yield from compare(f"Coin row {entry.pk}", entry, balance=balances[entry.player_id] + entry.coins)
            balances[entry.player_id] = entry.balance
            coins[entry.player_id] += entry.coins
            xp[entry.player_id] += entry.xp
        wallets = Wallet.objects.in_bulk(players)
        for player in sorted({*wallets, *coins}):
            wallet = wallets.get(player) or Wallet()
            yield from compare(f"Player {player}'s wallet", wallet, coins=coins[player], xp=xp[player])
