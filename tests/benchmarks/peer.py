"""The yardstick for speed: fentoboardimage drawing a chess position, saved as a default PNG.

The peers are GPL, so they are no dependency of the bot: `pip install chess fentoboardimage resvg_py`.
"""

from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

_SQUARE_PIXELS = 112
_POSITIONS = 256
_PLIES = 20


def peer_renderer() -> Callable[[int], bytes]:
    """A function from n to the picture of the n-th position. Raises `ImportError` if a peer is missing."""
    from fentoboardimage import fen_to_image, load_pieces_folder

    positions = [_random_position(Random(seed)) for seed in range(_POSITIONS)]

    def picture(number: int) -> bytes:
        file = BytesIO()
        board = fen_to_image(positions[number % _POSITIONS], _SQUARE_PIXELS, pieces, "#d18b47", "#ffce9e")
        board.save(file, "PNG")
        return file.getvalue()

    with TemporaryDirectory() as folder:
        _write_pieces(Path(folder))
        pieces = load_pieces_folder(folder)
        picture(0)  # Fills the peer's cache of pieces while their files exist.
    return picture


def _random_position(rng: Random) -> str:
    import chess

    board = chess.Board()
    while board.ply() < _PLIES and (moves := list(board.legal_moves)):
        board.push(rng.choice(moves))
    return board.fen()


def _write_pieces(folder: Path) -> None:
    """The peer ships no art, so it gets python-chess's."""
    import chess.svg
    from resvg_py import svg_to_bytes

    for symbol in "KQRBNPkqrbnp":
        piece = chess.Piece.from_symbol(symbol)
        path = folder / chess.COLOR_NAMES[piece.color] / f"{chess.piece_name(piece.piece_type).title()}.png"
        path.parent.mkdir(exist_ok=True)
        drawing = str(chess.svg.piece(piece, size=_SQUARE_PIXELS))
        path.write_bytes(bytes(svg_to_bytes(svg_string=drawing, skip_system_fonts=True)))
