"""Final scoring, over one row of counts for each side."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from beecore._core.rules import Options, Standing, leaders
from beecore._games.honeypot import cards
from beecore._games.honeypot.state import DIFFICULTIES, RIVAL, Edition, Rival, State

RUBIES, TOKENS, BEES, EXTRA = range(cards.KINDS, cards.KINDS + 4)
COLUMNS = [*cards.KIND_NAMES, "rubies", "tokens", "bees", "extra"]

Row = list[int]


@dataclass
class Table:
    edition: Edition
    rows: list[Row]
    family: bool
    difficulty: int  # from 1 if the second row is the solo rival's

    def rival_at(self, side: int) -> Rival | None:
        is_rival = self.difficulty and side == RIVAL
        return self.edition.rivals[self.difficulty - 1] if is_rival else None


def difficulty_in(options: Options) -> int:
    return DIFFICULTIES.index(options["difficulty"]) + 1 if options["difficulty"] else 0


def add_card(row: Row, card: int, count: int = 1) -> None:
    row[cards.without_ruby(card)] += count
    row[RUBIES] += count * cards.has_ruby(card)


def table_of(state: State) -> Table:
    rows = []
    for side, agent in enumerate(state.sides):
        row = [0] * cards.KINDS + [0, agent.tokens, int(state.bees == side), 0]
        for card, count in enumerate(agent.tableau):
            if count:
                add_card(row, card, count)
        for bonus, owner in zip(state.edition.bonus, state.bonus_owners, strict=True):
            if owner == side:
                row[RUBIES] += bonus.rubies
                row[EXTRA] += bonus.points
                if bonus.counts_as is not None:
                    add_card(row, bonus.counts_as)
        rows.append(row)
    return Table(state.edition, rows, state.family, state.difficulty)


def face_value(one: int, two: int, three: int) -> int:
    return one + 2 * two + 3 * three


def bad_intel(row: Row) -> int:
    """A complete set would have been discarded."""
    counts = [row[kind] for kind in cards.BAD]
    return face_value(*(count - min(counts) for count in counts))


def in_sets(count: int, points: Sequence[int]) -> int:
    """A full set starts a new one."""
    full, rest = divmod(count, len(points))
    return full * points[-1] + [0, *points][rest]


def disguise_sets(counts: Sequence[int], points: Sequence[int]) -> int:
    """`counts` fall. Each set takes one of every kind that is left."""
    sets = (more - fewer for more, fewer in pairwise([*counts, 0]))
    return sum(count * worth for count, worth in zip(sets, points, strict=True))


def ever_steeper(points: Sequence[int]) -> bool:
    gains = [later - earlier for earlier, later in pairwise([0, *points])]
    return gains == sorted(gains)


def search_wilds(counts: Sequence[int], wilds: int, points: Sequence[int]) -> int:
    """Tries every way to raise the counts that keeps them falling."""
    best, total = 0, sum(counts) + wilds
    for fifth in range(counts[4], counts[4] + wilds + 1):
        for fourth in range(max(counts[3], fifth), counts[3] + wilds + 1):
            for third in range(max(counts[2], fourth), counts[2] + wilds + 1):
                left = total - fifth - fourth - third
                least, most = max(counts[1], third), min(left - counts[0], left // 2)
                if least > most:
                    break
                # The total is linear in the second count, so one of its ends is best.
                for second in least, most:
                    raised = [left - second, second, third, fourth, fifth]
                    best = max(best, disguise_sets(raised, points))
    return best


def disguises(row: Row, points: Sequence[int]) -> int:
    counts = sorted((row[kind] for kind in cards.DISGUISES[:-1]), reverse=True)
    if not ever_steeper(points):
        return search_wilds(counts, row[cards.WILD], points)
    # A wild then does most in the largest set that has room.
    for _ in range(row[cards.WILD]):
        counts[counts.index(counts[-1])] += 1
    return disguise_sets(counts, points)


def watched(table: Table, side: int, card: int) -> int:
    """What one neighbour card scores."""
    if table.family or len(table.rows) == 1:
        return 0
    neighbours = table.rows[side - 1], table.rows[(side + 1) % len(table.rows)]
    return max(sum(row[kind] for kind in cards.WATCHES[card]) for row in neighbours)


def ruby_count(table: Table, side: int) -> int:
    rival = table.rival_at(side)
    return 0 if table.family else table.rows[side][RUBIES] + (rival.rubies if rival else 0)


def ruby_points(table: Table, side: int) -> int:
    """Players who are level pool their places and share them, rounding up."""
    counts = [ruby_count(table, other) for other in range(len(table.rows))]
    if not counts[side]:
        return 0
    places = table.edition.rubies_for_two if len(counts) == 2 else table.edition.rubies
    above, level = sum(count > counts[side] for count in counts), counts.count(counts[side])
    return (sum(places[above : above + level]) + level - 1) // level


def breakdown(table: Table, side: int) -> dict[str, int]:
    values, row = table.edition, table.rows[side]
    terms = table.rival_at(side) or values
    good = [row[kind] for kind in cards.GOOD]
    return {
        "good_intel": face_value(*good) + min(good) * values.good_set,
        "bad_intel": -bad_intel(row),
        "codebooks": in_sets(row[cards.CODEBOOK], values.codebooks),
        "berries": in_sets(row[cards.BERRY], values.berries),
        "disguises": disguises(row, values.disguises),
        "dippers": in_sets(row[cards.DIPPER], values.dippers),
        "honeycombs": row[cards.HONEYCOMB] * values.honeycomb,
        "bees": -terms.bees if row[BEES] else 0,
        "neighbours": sum(row[card] * watched(table, side, card) for card in cards.WATCHES),
        "tokens": row[TOKENS] * terms.token,
        "rubies": ruby_points(table, side),
        "bonus": row[EXTRA],
    }


def points(table: Table, side: int) -> int:
    return sum(breakdown(table, side).values())


def points_with(table: Table, side: int, card: int, count: int) -> int:
    """A side's score if it had that many more of a card."""
    add_card(table.rows[side], card, count)
    total = points(table, side)
    add_card(table.rows[side], card, -count)
    return total


def judge(table: Table) -> Standing:
    """Rubies break a tie. Then a solo player beats the rival, and others share the win."""
    sides = range(len(table.rows))
    ranks = [(points(table, side), ruby_count(table, side)) for side in sides]
    winners = leaders(ranks)
    return Standing([score for score, _ in ranks], winners[:1] if table.difficulty else winners)


def score_rows(edition: Edition, options: Options, rows: list[Row]) -> list[int]:
    return judge(Table(edition, rows, options["family"], difficulty_in(options))).scores
