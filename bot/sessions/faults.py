"""Why a request can be refused, apart from the rules of a game."""

from enum import Enum

from bot.locale import N_
from bot.rules.errors import Refusal


class SessionFault(Enum):
    NOT_IN_A_SERVER = N_("That is for servers. Use it in a server's channel.")
    NOBODY_ELSE_HERE = N_(
        "Only you can see this chat, so here you play the computer. To play someone, start in a server, "
        "or in your chat with them."
    )
    ONLY_A_GUEST = N_("I am only a guest in this server. For that, a manager must add me as a bot.")
    NO_GAME = N_("There is no game in this channel.")
    OTHER_GAME = N_("The game in this channel is played with `/{game}`.")
    CHANNEL_BUSY = N_("This channel already has a game, and there is room for only one.")
    NO_THREADS = N_(
        "I cannot open a thread here. It takes a text channel, and the permissions Create Public Threads "
        "and Send Messages in Threads."
    )
    CANNOT_ATTACH = N_("For that I need the Attach Files permission in this channel.")
    GONE = N_("That lobby or game no longer exists.")
    ELSEWHERE = N_("That game is in another channel now.")
    ASKED_TOO_OFTEN = N_("They have not taken up your last offers. You can ask again in {minutes} minutes.")
    NO_SUCH_GAME = N_("This server has no finished game number {number}.")
    NO_FINISHED_GAME = N_("You have no finished game here yet.")
    DAMAGED = N_(
        "Game {number} cannot be read from storage. Anyone can free its channel with `/games end`; "
        "its moves are kept."
    )
    OTHER_GAMES_NUMBER = N_("Game {number} is a different kind of game.")
    STILL_RUNNING = N_("Game {number} is not over yet, so there is nothing to look back on.")
    NOT_BEGUN = N_("The game has not begun. Its lobby says what it is waiting for.")
    ALREADY_BEGUN = N_("That game has already begun. You can watch it, or start your own elsewhere.")
    ALREADY_PLAYING = N_("The game has already begun, and you are in it.")
    OVER = N_("That game is over. Its result offers a rematch.")
    OVER_FOR_ONLOOKER = N_("That game is over.")
    NO_REMATCH = N_("A rematch is for those who played the last game here.")
    REMATCH_TOO_SOON = N_("This game is still going on. You can ask for a rematch when it is over.")
    NOTHING_TO_UNDO = N_("There is no step to take back. The roll, a flip and setting up all stand.")
    NOTHING_TO_LEAVE = N_("You are not in this lobby, so there is nothing to leave or decline.")
    BY_INVITATION = N_("This game is by invitation. Ask its host to invite you, or to open it to all.")
    SEATS_HELD = N_(
        "The free seats are held for those who are invited. Ask the host to open the game to all."
    )
    SEAT_WAITS = N_("Someone who is invited has yet to answer. Only the host can begin without them.")
    STALE = N_("The board has changed since then, so nothing was played. Use the newest board.")
    NOT_PLAYING = N_("You are not playing in this game. You can watch it, or start your own elsewhere.")
    YOU_LEFT = N_("You have left this game. You can watch the rest, or start another elsewhere.")
    NOT_YOUR_TURN = N_("It is not your turn. The board says who is next.")
    ALREADY_JOINED = N_("You have already joined. Press **Begin** when everyone is here.")
    NOT_JOINED = N_("You are not in this lobby. Press **Join** to take a seat.")
    NOT_HOST = N_("Only the lobby's host can do that.")
    NOT_MANAGER = N_("Only a member with the Manage Server permission can do that.")
    TOO_FEW = N_("This game needs at least {needed} players. Its host can invite someone, or add a computer.")
    TOO_MANY_SEATED = N_("That variant is for {most} players, and the lobby has {count}.")
    COLOUR_TAKEN = N_("Another player has that colour. Choose a different one.")
    NO_SUCH_COLOUR = N_("This game does not have that colour. Choose a different one.")
    INVITING_SELF = N_("You cannot invite yourself. Invite someone else, or play the computer.")
    INVITING_BOT = N_("Bot accounts cannot play.")
    ALREADY_INVITED = N_("They have already joined or been invited.")
    INVITE_WHOM = N_("Give either `player` or `computer`.")
    TOO_MANY_INVITED = N_("A lobby can hold {limit} invitations.")
    OPPONENT_AND_COMPUTER = N_(
        "Choose `opponent` or `computer`. The lobby can add a computer to a game with friends."
    )
    REMATCH_IS_CLOSED = N_("A rematch keeps the same players and options.")
    REMATCH_WAITS = N_("A rematch begins by itself when everyone has agreed.")
    REMATCH_IMPOSSIBLE = N_("One of the players has deleted their data.")
    TOO_MANY_GAMES = N_("You are in {limit} open games, which is the limit.")
    TOO_FAST = N_("That takes some work, so it is limited to {limit} a minute. Please try again shortly.")
    COMPUTER_BUSY = N_("The computer is busy right now. Please try again in a minute.")
    HINT_IN_RATED = N_("Hints are for unrated games, such as those against the computer.")
    SECRETS = N_("The record shows what is still hidden, so it must wait until that is revealed.")
    DATA_TOO_LARGE = N_("Your data is too large for me to send. Ask the bot's host for a copy.")
    STAKES_CHANGED = N_("The game has gone on since I asked, and resigning now counts.")
    NO_ROOM_TO_BEGIN = N_(
        "Another game has this channel now, and I cannot open a thread. Try again when that game is over."
    )
    NOT_SET_ASIDE = N_("That game is not waiting to be taken up.")
    CHALLENGE_IS_OPEN = N_("An open challenge is for anyone, so leave out `opponent` and `computer`.")
    CHALLENGE_IS_SLOW = N_("An open challenge is for a slow game. Give it a clock of 1 day or 3 days.")
    NOT_OPEN_TO_ALL = N_("Nobody else can join this lobby. Its host can press **Open to all** first.")
    ALREADY_CALLED = N_("This lobby has made its call for players. You can still invite someone.")
    CALLING_TOO_OFTEN = N_("You can call for players once in {hours} hours. You can still invite someone.")
    ALL_CALLED_LATELY = N_(
        "Everyone who listens has been called in the last {hours} hours. Try later, or invite someone."
    )
    NOBODY_LISTENS = N_(
        "Nobody else here has asked to hear calls yet, which they can do in their settings. "
        "Invite someone, or add a computer."
    )
    CALL_IN_PRIVATE = N_("A call would let others into this private thread. Invite someone instead.")
    THREAD_FAILED = N_("Discord would not open a thread just now. Try again, or start in another channel.")


class ChannelBusy(Refusal):
    def __init__(self, lobby_without_channel: int | None = None) -> None:
        """`lobby_without_channel` could not begin, because another game has taken its channel."""
        super().__init__(SessionFault.CHANNEL_BUSY)
        self.lobby_without_channel = lobby_without_channel


class StakesChanged(Refusal):
    def __init__(self) -> None:
        super().__init__(SessionFault.STAKES_CHANGED)


class DamagedGame(Refusal):
    def __init__(self, game_id: int) -> None:
        super().__init__(SessionFault.DAMAGED, number=game_id)
