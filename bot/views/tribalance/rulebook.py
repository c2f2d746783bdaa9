"""Tribalance's rules, as `/tribalance rules` tells them."""

from bot.locale import _
from bot.views.page import Image, Page
from bot.views.tribalance.diagrams import rules_diagrams


def rules() -> list[Page]:
    legend, balances = (Image(*diagram) for diagram in rules_diagrams())
    scoring = _(
        "## Tribalance\n"
        "Two or three players take turns to put a numbered piece on a triangular board that rests on a "
        "pivot. There is no passing.\n\n"
        "A piece scores **its number × the value of its space**. At the end, the numbers still in your hand "
        "are taken off, and the highest score wins.\n\n"
        "The far spaces pay most and tip the board most easily. A piece weighs its number: it presses down "
        "the corners near it and lifts the others. So load one side to make room on the other."
    )
    tipping = _(
        "## When the board tips\n"
        "- **It holds:** the piece stays.\n"
        "- **It touches** the table and comes back: the piece stays.\n"
        "- **It stays down:** the piece goes back, and your turn is lost.\n\n"
        "The **endgame** begins when someone places their last piece. From then on, a touch or a fall sends "
        "the piece back and **knocks you out**. You keep your points and can still win. "
        "The game ends when nobody can place."
    )
    rulings = _(
        "## Our rulings\n"
        "The printed rules rely on a real board. These stand in for it:\n"
        "- There are 27 spaces. A corner's **load** adds up each piece's number × its lever, which is how "
        "many rows it lies from the pivot toward that corner.\n"
        "- Each placement draws a **limit** from 3 to 8, or always 6 with `wobble` off. The board stays down "
        "if a corner that you press goes past the limit. It touches if one and a half times your push "
        "would.\n"
        "- If none of your pieces could stay, you lose the turn, or in the endgame are knocked out.\n"
        "- The game also ends when 12 pieces in a row have gone back. Equal scores share the win, "
        "or draw if all are equal.\n"
        "- If you resign or run out of time, your pieces stay but you cannot win."
    )
    return [Page(scoring, images=[legend]), Page(tipping, images=[balances]), Page(rulings)]
