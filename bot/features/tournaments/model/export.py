"""A tournament as JSON. docs/tournaments.md describes the format."""

import json

from bot.features.tournaments.model.standings import champion, standings
from bot.features.tournaments.model.tournament import Pairing, Tournament
from bot.sessions.games.session import timestamp

_FORMAT = 1


def export(tournament: Tournament) -> bytes:
    winner = champion(tournament)
    document = {
        "format": _FORMAT,
        "game": tournament.game,
        "system": tournament.system,
        "finished": tournament.is_finished,
        "called_off": tournament.called_off,
        "name": tournament.name,
        "options": tournament.options,
        "clock": tournament.clock,
        "began": tournament.began_at and timestamp(tournament.began_at),
        "planned_rounds": tournament.rounds if tournament.has_begun else None,
        "champion": winner and _id(tournament, winner.person_id),
        "rounds": [
            [_pairing(tournament, each) for each in tournament.counted if each.round == number]
            for number in range(1, tournament.round + 1)
        ],
        "standings": [
            {
                "player": _id(tournament, line.entrant.person_id),
                "points": _plain(line.points),
                "buchholz": _plain(line.buchholz),
                "sonneborn_berger": _plain(line.sonneborn_berger),
                "seed": tournament.seeds[line.entrant.person_id],
                "left": line.entrant.departure is not None,
            }
            for line in standings(tournament)
        ],
    }
    return json.dumps(document, indent=1, ensure_ascii=False).encode()


def _pairing(tournament: Tournament, pairing: Pairing) -> dict[str, object]:
    winners = [_id(tournament, pairing.winner)] if pairing.winner else []
    game = {"channel": str(pairing.channel_id), "game": str(pairing.game_id)} if pairing.game_id else {}
    return {
        "players": [_id(tournament, player) for player in pairing.players],
        "winners": winners if pairing.result else None,
        **game,
        "result": pairing.result,
        "cause": pairing.cause,
    }


def _id(tournament: Tournament, player: int) -> str:
    return str(tournament.entrant(player).user_id or f"former-{tournament.seeds[player]}")


def _plain(number: float) -> float:
    return int(number) if number == int(number) else number
