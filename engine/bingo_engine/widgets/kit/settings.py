"""A panel's settings: one immutable value. Each setting has a key that never changes, and a label that may."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import KW_ONLY, dataclass, field
from functools import partial
from typing import Any, Generic, Literal, TypeAlias, TypeVar

from ...formats.counts import parse_whole
from ...results.errors import InputError, whole_number
from ...rules.game import Cell, Game

Value = TypeVar("Value")
Varying: TypeAlias = Value | Callable[["Settings"], Value]
Action: TypeAlias = Callable[["Settings"], "Settings"]
Reach = Literal["link", "reload", "visit", "moment"]
"""How far a value goes: into links, through a reload, to the end of the visit, or until anything else is done."""


class SettingError(InputError):
    """Bad input that one setting can mend. The reason shows beside it."""

    def __init__(self, setting: "Setting[Any]", reason: object) -> None:
        super().__init__(str(reason))
        self.setting = setting


@dataclass(frozen=True)
class Settings:
    """What has been set, as JSON by key. `s[setting]` is the value in force, and `s | {setting: …}` sets it."""

    values: Mapping[str, Any] = field(default_factory=dict)
    # A view asks for the same few values hundreds of times, and each may take parsing.
    _entered: dict["Setting[Any]", Any] = field(default_factory=dict, init=False, repr=False, compare=False)
    _read: dict["Setting[Any]", Any] = field(default_factory=dict, init=False, repr=False, compare=False)

    def __reduce__(self) -> tuple[type, tuple[object]]:
        return Settings, (self.values,)

    def __getitem__(self, setting: "Setting[Value]") -> Value:
        if setting not in self._read:
            with blaming(setting):
                self._read[setting] = setting.read(self.entered(setting), self)
        value: Value = self._read[setting]
        return value

    def __or__(self, changes: Mapping["Setting[Any]", object]) -> "Settings":
        """None puts a setting back to its default."""
        values = {**self.values, **{setting.key: value for setting, value in changes.items()}}
        return Settings({key: value for key, value in values.items() if value is not None})

    def without(self, *keys: str) -> "Settings":
        """These are back at their defaults, and so is each family that they name, as `pay` names `pay.1`."""
        left = {k: v for k, v in self.values.items() if {k, k.partition(".")[0]}.isdisjoint(keys)}
        return self if len(left) == len(self.values) else Settings(left)

    def saying(self, news: object, problem: bool = False) -> "Settings":
        """With a message beside the control just used, until anything else is done."""
        return self | {NEWS: (str(news), problem)}

    def forced(self, setting: "Setting[Any]") -> object:
        """The value of a setting that the reader cannot choose just now, or None."""
        if setting.fixed:
            with suppress(InputError):
                return setting.fixed(self)
        return None

    def entered(self, setting: "Setting[Any]") -> Any:
        """What the control shows, whether or not it makes sense."""
        if setting not in self._entered:
            if (value := self.forced(setting)) is None:
                value = self.values[setting.key] if setting.key in self.values else self.of(setting.default)
            self._entered[setting] = value
        return self._entered[setting]

    def of(self, varying: Varying[Value]) -> Value:
        """What depends on a setting that is at fault stays as it was at the start."""
        if not callable(varying):
            return varying
        try:
            return varying(self)
        except InputError:
            return varying(Settings())


@contextmanager
def blaming(setting: "Setting[Any]") -> Iterator[None]:
    """Whatever is refused here is this setting's fault, unless it is already another's."""
    try:
        yield
    except SettingError:
        raise
    except InputError as error:
        raise SettingError(setting, error) from error


def resetting(*keys: str) -> Action:
    return lambda s: s.without(*keys)


@dataclass(frozen=True, eq=False)
class Setting(Generic[Value]):
    """`fixed` gives the value in force when the control does not apply: it is then disabled, and shows that.

    `then` follows a change that the reader makes. The kit tells them of every other control that it moves.
    """

    key: str
    label: str
    default: Any
    _: KW_ONLY
    fixed: Callable[[Settings], object] | None = None
    then: Action | None = None
    reach: Reach = "link"

    def read(self, entered: Any, s: Settings) -> Value:
        raise NotImplementedError

    def holds(self, entered: object) -> bool:
        """Whether a value from a link or from storage is of the right kind."""
        return type(entered) in (int, str)

    def in_words(self, s: Settings) -> str:
        return str(s.entered(self))


@dataclass(frozen=True, eq=False)
class Slider(Setting[int]):
    """A whole number. With `stops` the handle moves among those, but any number between them can be typed."""

    least: int
    most: Varying[int]
    stops: Sequence[int] = ()

    def read(self, entered: int | str, s: Settings) -> int:
        name = f"“{self.label}”"
        number = parse_whole(entered, name) if isinstance(entered, str) else entered
        return whole_number(name, number, self.least, s.of(self.most))


@dataclass(frozen=True, eq=False, kw_only=True)
class Bar(Slider):
    """A second way to move a `field`, which its `default` reads and its `then` writes.

    It reads out what the field holds. `pinned` is the place of a mark to compare it with.
    """

    field: Setting[Any]
    pinned: Callable[[Settings], int | None]

    def in_words(self, s: Settings) -> str:
        return ""


@dataclass(frozen=True, eq=False)
class Switch(Setting[bool]):
    chip: bool = False

    def read(self, entered: bool, s: Settings) -> bool:
        return entered

    def holds(self, entered: object) -> bool:
        return type(entered) is bool

    def in_words(self, s: Settings) -> str:
        return "yes" if s[self] else "no"


@dataclass(frozen=True, eq=False)
class Choice(Setting[Value]):
    """`options` gives the label of each lasting key."""

    options: Varying[Mapping[Value, str]]
    buttons: bool = False

    def read(self, entered: Value, s: Settings) -> Value:
        if entered not in s.of(self.options):
            raise InputError(f"Nothing is chosen for “{self.label}”; choose one of its options.")
        return entered

    def in_words(self, s: Settings) -> str:
        return s.of(self.options).get(s.entered(self), "nothing")


@dataclass(frozen=True, eq=False)
class Field(Setting[Value]):
    """Text that is read as it is typed. It stays as typed, and half a number changes nothing else."""

    parse: Callable[[str], Value]
    lines: int = 1
    hint: Varying[str] = ""
    style: str = ""

    def read(self, entered: str, s: Settings) -> Value:
        return self.parse(entered)

    def holds(self, entered: object) -> bool:
        return type(entered) is str


@dataclass(frozen=True, eq=False)
class Kept(Setting[Value]):
    """A value with no control, such as a seed or the marks on a card. Actions set it."""

    shape: Any

    def read(self, entered: Value, s: Settings) -> Value:
        return entered

    def holds(self, entered: object) -> bool:
        return _has_shape(entered, self.shape)


@dataclass(frozen=True, eq=False)
class Shelved(Setting[Value | None]):
    """An entry of the browser's storage that panels and tabs share. Reset leaves it, and no link carries it."""

    parse: Callable[[str], Value]

    def read(self, entered: str | None, s: Settings) -> Value | None:
        return None if entered is None else self.parse(entered)


def _has_shape(value: object, shape: Any) -> bool:
    """A shape is `str`, `int` (a count), `[shape]` or `{str: shape}`."""
    if isinstance(shape, list):
        return isinstance(value, list | tuple) and all(_has_shape(item, shape[0]) for item in value)
    if isinstance(shape, dict):
        return isinstance(value, dict) and all(_has_shape(item, shape[str]) for item in value.values())
    return type(value) is shape and (not isinstance(value, int) or 0 <= value < 2**53)


def kept(key: str, default: Value, shape: object, reach: Reach = "link") -> Kept[Value]:
    return Kept(key, "", default, shape, reach=reach)


NEWS = kept("news", ("", False), None, "moment")


def stepped(key: str, label: str, default: int, stops: Sequence[int]) -> Slider:
    """A slider for a range too wide to cover one by one."""
    return Slider(key, label, default, stops[0], stops[-1], stops)


def choice(
    key: str, label: str, options: Mapping[Value, str], buttons: bool = False, **more: Any
) -> Choice[Value]:
    """It starts at the first option, unless a `default` is named."""
    return Choice(key, label, more.pop("default", next(iter(options))), options, buttons, **more)


def optional(parse: Callable[[str], Value]) -> Callable[[str], Value | None]:
    """For a field that may be left blank."""
    return lambda text: parse(text) if text.strip() else None


def counting(name: str, least: int, most: int) -> Callable[[str], int]:
    """For a field that takes a whole number."""
    parse = partial(parse_whole, name=name)
    return lambda text: whole_number(name, parse(text), least, most)


def cell_name(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def cells_named(names: Sequence[str], game: Game) -> frozenset[Cell]:
    """Those that are on this card. The rest are kept for when it is larger again."""
    wanted = set(names)
    return frozenset(cell for cell in game.cells if cell_name(cell) in wanted)
