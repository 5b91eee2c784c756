"""The learner's word in the setup sentence. All that it offers comes from the specs."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from playground.games.core.game import AnyGame
from playground.games.core.learner_spec import AnyLearnerSpec, LearnerSettings
from playground.games.play.setup import Setup
from playground.ui.drawing.scene import Scene
from playground.ui.widgets.choices import Change, Choice, Field, Form, Option


def learner_choice(scene: Scene[AnyGame]) -> Choice:
    return Choice("learner", scene.setup.learner.caption(scene.game), partial(_options, scene.setup))


def settings_fields(settings: LearnerSettings) -> list[Field]:
    values = settings.model_dump()
    return [
        Field(key, field.title or key, values[key], "the default" if field.default is None else "none")
        for key, field in type(settings).model_fields.items()
        if key != "name"
    ]


def settings_help(spec: AnyLearnerSpec) -> str:
    described = [(key, field) for key, field in spec.settings.model_fields.items() if field.description]
    return "\n".join(
        f"{field.title or key}: {field.description}.".replace("`", "") for key, field in described
    )


def chosen_settings(spec: AnyLearnerSpec, values: dict[str, Any]) -> dict[str, Any]:
    """A form's values as a file would give them: without those left at their defaults."""
    fields = spec.settings.model_fields
    return {
        "name": spec.name,
        **{key: value for key, value in values.items() if value != fields[key].default},
    }


def _options(setup: Setup) -> list[Option | None]:
    options: list[Option | None] = [option for spec in setup.kind.roster for option in _entries(setup, spec)]
    if fields := settings_fields(setup.settings):
        spec = setup.learner
        form = Form(
            spec.title,
            fields,
            lambda values: Change(learner=chosen_settings(spec, values)),
            settings_help(spec),
        )
        options += [None, Option(f"{spec.title}'s settings…", form)]
    return options


def _entries(setup: Setup, spec: AnyLearnerSpec) -> Iterator[Option]:
    now = setup.settings.model_dump(exclude_defaults=True)
    texts = [f"{spec.title}: {spec.description}", *(f"{spec.title}, {words}" for words, _ in spec.presets)]
    for text, settings in zip(texts, [{}, *(preset.settings for preset in spec.presets)], strict=True):
        learner = {"name": spec.name, **settings}
        yield Option(text, Change(learner=learner), learner == now)
