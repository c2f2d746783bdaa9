import gettext
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

import bot.locale
from bot.locale import ENGLISH, LANGUAGES, decimal, language_of, listed, speaking

LOCALE = Path(bot.locale.__file__).parent
IN_THE_CODE = {message for _file, _line, message, _comments, _context in extract_from_dir(LOCALE.parent)}
EACH_LANGUAGE = pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {ENGLISH}))


def messages(language):
    with (LOCALE / language / "LC_MESSAGES" / "messages.po").open("rb") as file:
        return [message for message in read_po(file) if message.id]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return {name for _literal, name, _format, _conversion in Formatter().parse(text) if name}


@pytest.mark.features
@EACH_LANGUAGE
def test_every_message_is_translated_and_none_is_left_over(language):
    translated = {each.id for each in messages(language) if all(forms(each.string)) and not each.fuzzy}
    assert len(IN_THE_CODE) > 500
    assert translated == IN_THE_CODE


@EACH_LANGUAGE
def test_translations_keep_their_placeholders(language):
    for message in messages(language):
        for translation in forms(message.string):
            assert placeholders(translation) == placeholders(forms(message.id)[0]), message.id


@EACH_LANGUAGE
def test_the_compiled_catalogue_is_current(language):
    compiled = gettext.translation("messages", LOCALE, [language])
    for message in messages(language):
        if message.pluralizable:
            assert {compiled.ngettext(*message.id, count) for count in range(200)} == set(message.string)
        else:
            assert compiled.gettext(message.id) == message.string


def test_danish_uses_the_printed_terms():
    danish = " ".join(text for message in messages("da") for text in forms(message.string))
    terms = "talmærke, spilleplade, slået ud, arbejder, sabotør, vagtmand, skammekrogen, rørledning, "
    terms += "spillefelt, terning"
    assert [term for term in terms.split(", ") if term not in danish] == []


def test_lists_and_numbers_follow_the_language():
    assert (listed(["a", "b", "c"]), decimal(3.46)) == ("a, b and c", "3.5")
    with speaking(language_of("da")):
        assert (listed(["a", "b", "c"]), decimal(3.46)) == ("a, b og c", "3,5")
    assert language_of("en-GB") == language_of("ja") == ENGLISH
