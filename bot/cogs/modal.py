"""A form as a Discord modal, and a submitted modal as answers."""

from collections.abc import Iterable, Mapping
from typing import Any

import discord
from discord import ui

from bot.views.forms import Answers, ChannelField, Field, Form, TextField


def modal_of(form: Form) -> ui.Modal:
    modal = ui.Modal(title=form.title, custom_id=form.control.custom_id(0))
    for field in form.fields:
        note = field.note if isinstance(field, TextField | ChannelField) else None
        modal.add_item(ui.Label(text=field.label, description=note, component=_input(field)))
    # discord.py keeps no stopped modal in memory. Answers are routed by its id alone.
    modal.stop()
    return modal


def answers_in(labels: Iterable[Mapping[str, Any]]) -> Answers:
    inputs = (label["component"] for label in labels)
    return Answers({each["custom_id"]: each.get("values") or [each.get("value") or ""] for each in inputs})


def _input(field: Field) -> ui.Item[Any]:
    if isinstance(field, TextField):
        return ui.TextInput(
            custom_id=field.name, default=field.value or None, max_length=field.longest, required=False
        )
    if isinstance(field, ChannelField):
        return ui.ChannelSelect(
            custom_id=field.name,
            channel_types=[discord.ChannelType.text],
            default_values=[discord.Object(field.channel_id)] if field.channel_id else [],
            required=True,
        )
    if field.takes_any:
        boxes = [
            discord.CheckboxGroupOption(label=each.label, value=each.value, default=each.chosen)
            for each in field.choices
        ]
        return ui.CheckboxGroup(custom_id=field.name, options=boxes, max_values=len(boxes), required=False)
    options = [
        discord.SelectOption(label=each.label, value=each.value, default=each.chosen)
        for each in field.choices
    ]
    return ui.Select(custom_id=field.name, options=options)
