"""The real process as a user install, with pictures, where Discord has let every earlier token lapse."""

import pytest

from tests.discord_model.reading import read
from tests.drivers.tribalance import TRIBALANCE
from tests.process.stand_in import until

ANN, BEN = 101, 102
AN_HOUR = 3600


@pytest.mark.slow
async def test_two_people_finish_a_game_in_their_chat_with_an_hour_between_presses(host, discord):
    discord.application["integration_types_config"] = {"0": {}, "1": {}}
    chat, process = discord.add_chat(ANN), await host.start()

    def games_messages():
        return [reading for reading in map(read, discord.public_messages(chat)) if reading.game_id]

    async def press(user_id, action, step=None):
        """Waits until the chat shows what came of it, and nothing older."""
        for exchange in discord.exchanges.values():
            exchange.made_at -= AN_HOUR
        [seen] = games_messages()
        for control in seen.offering(action):
            if step is None or control.arguments[2:] == [step] or step in control.values:
                values = [step] if step in control.values else []
                await discord.click(chat, user_id, seen.message, control.raw, *values)
                break
        else:
            raise AssertionError(f"No control plays {step!r}.")
        await until(lambda: len(now := games_messages()) == 1 and now[0][2:] != seen[2:])

    await discord.command(chat, ANN, "tribalance start", first="me")
    await until(games_messages)
    await press(BEN, "join")
    await press(ANN, "begin")
    for move in TRIBALANCE.whole_game:
        _place, piece, space = move.split()
        for step in (f"@{piece}", f"@{piece} {space}", move):
            await press(games_messages()[0].mover, "step", step)

    [result] = games_messages()
    assert result.is_result
    assert result.files
    assert host.ledger.latest_at(chat).is_over
    assert [call.path for call in discord.calls if call.path.startswith("/channels/")] == []
    assert process.complaints() == []
