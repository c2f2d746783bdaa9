"""Says which channels a member can use when they act from the web page, where no interaction tells."""

from contextlib import suppress
from dataclasses import replace

import discord

from bot.cogs.access import Directory
from bot.cogs.members import Members
from bot.cogs.requests import DISCORD_ERRORS
from bot.sessions.places import Place


class MemberChannels:
    """It goes by the roles that Discord has lately confirmed. Without those, the member sees nothing."""

    def __init__(self, directory: Directory, members: Members) -> None:
        self._directory = directory
        self._members = members

    def can_see(self, user_id: int, place: Place) -> bool:
        member = self._members.lately_confirmed(place.guild_id, user_id)
        return member is not None and self._directory.can_see(member, place)

    async def ask_if_can_see(self, user_id: int, place: Place) -> bool:
        member = self._members.lately_confirmed(place.guild_id, user_id)
        return member is not None and await self._directory.ask_if_can_see(member, place)

    def can_play_in(self, user_id: int, place: Place) -> bool:
        return self.can_see(user_id, place) and self._directory.can_post_in(place)

    async def place_for_new_game(self, user_id: int, place: Place) -> Place | None:
        with suppress(*DISCORD_ERRORS):
            directory = self._directory
            channel = directory.cached(place) or await directory.client.fetch_channel(place.channel_id)
            if isinstance(channel, discord.Thread) and not channel.is_private():
                place = replace(place, channel_id=channel.parent_id)
            if await self.ask_if_can_see(user_id, place):
                return place
        return None
