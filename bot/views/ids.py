"""What the core's controls can ask for. `bot/actions/routes.py` gives each its handler."""

from bot.sessions.standings.rankings import Ranking
from bot.views.forms import ANSWERS
from bot.views.id_format import FLAG, NUMBER, TEXT, Argument, action, page_action
from bot.views.requests import pack, unpack

GAME_ID = USER_ID = NUMBER
WHOSE = USER_ID.optional(0)
"""A player, or 0 for whoever presses."""
GAME_NAME = TEXT
POSITION = NUMBER
"""The number of the position that the control was made for."""
REQUEST = Argument(unpack, pack)
RANKING = Argument(Ranking)
PAGE = NUMBER.optional(1)
SHARE = FLAG.optional(False)

HOME = page_action("home")
HOME_MORE = page_action("home_more")
MY_GAMES = page_action("mine")
LIVE = page_action("live")
COMPUTERS = page_action("computers")
LEARN = page_action("learn")
STANDINGS = page_action("standings")
GAME = action("game", on_page=True) / GAME_ID
GAME_HERE = action("game_here")

START = action("start", on_page=True) / REQUEST / FLAG.optional(False)
THREAD = action("thread") / REQUEST
REMATCH = action("rematch", on_page=True) / GAME_ID
TAKE_UP = action("take_up") / GAME_ID
REFRESH = action("refresh") / GAME_ID
CALL = action("call") / GAME_ID
CHALLENGE = action("challenge", on_page=True) / GAME_ID
LISTEN = action("listen") / FLAG

JOIN = action("join", on_page=True) / GAME_ID / TEXT.optional(None)
LEAVE = action("leave", on_page=True) / GAME_ID
BEGIN = action("begin", on_page=True) / GAME_ID
CANCEL = action("cancel", on_page=True) / GAME_ID
INVITE = action("invite") / GAME_ID / USER_ID
OPEN = action("open", on_page=True) / GAME_ID
CLOSE = action("close", on_page=True) / GAME_ID
FIRST = action("first") / GAME_ID / FLAG
"""Only lobbies that an earlier release posted have it."""
TERMS = action("terms", on_page=True) / GAME_ID
SAVE_TERMS = action("save_terms", on_page=True) / GAME_ID / ANSWERS
LOBBY_MORE = action("lobby_more", on_page=True) / GAME_ID
COMPUTER = action("computer", on_page=True) / GAME_ID / TEXT

STEP = action("step", on_page=True) / GAME_ID / POSITION / TEXT
UNDO = action("undo", on_page=True) / GAME_ID / POSITION
SECRETS = action("secrets") / GAME_ID
FOR_ME = action("for_me", on_page=True) / GAME_ID / POSITION
MORE = action("more") / GAME_ID
REPOST = action("repost") / GAME_ID
RECORD = action("record") / GAME_ID
TURN = action("turn") / GAME_ID
DESCRIBE = action("describe", on_page=True) / GAME_ID
SPOTLIGHT = action("spotlight", on_page=True) / GAME_ID / NUMBER
"""With the seat whose colour is to be shown alone."""
HINT = action("hint", on_page=True) / GAME_ID
QUIT = action("quit", on_page=True) / GAME_ID
RESIGN = action("resign", on_page=True) / GAME_ID / FLAG.optional(False)
ABANDON = action("abandon", on_page=True) / GAME_ID

BOARD = action("board") / GAME_ID / FLAG.optional(False)
HOME_ON_PAGE = action("home_on_page")
SIGN_OUT = action("sign_out", on_page=True)
"""The page's own, since only it knows the browser's key."""
REVOKE = action("revoke", on_page=True)

RULES = page_action("rules") / GAME_NAME / PAGE
LESSON = page_action("lesson") / GAME_NAME / PAGE / TEXT.optional("") / TEXT.optional("")

LEADERBOARD = (
    page_action("leaderboard")
    / GAME_NAME
    / RANKING.optional(Ranking.RATING)
    / PAGE
    / NUMBER.optional(0)
    / SHARE
)
STATS = page_action("stats") / GAME_NAME / WHOSE / SHARE
HISTORY = page_action("history") / GAME_NAME / WHOSE / PAGE
REPLAY = page_action("replay") / GAME_ID / NUMBER.optional(0)
ANIMATION = action("animation") / GAME_ID
REVIEW = page_action("review") / GAME_ID / SHARE / NUMBER.optional(None)
TRY = action("try", on_page=True) / GAME_ID / NUMBER / NUMBER / TEXT.optional("") / TEXT.optional("")
"""With the stop, the seat that plays on or 0 to try one turn, the variation's key, and a step."""

SETTINGS = action("settings")
SETTING = action("setting") / TEXT / TEXT
PRIVACY = action("privacy")
SET_UP = action("set_up")
SAVE_SET_UP = action("save_set_up") / ANSWERS
DATA = action("data")
ASK_TO_FORGET = action("ask_to_forget")
FORGET = action("forget")
DISMISS = action("dismiss", on_page=True)
