"""What follows from a result's quantiles."""

from abc import ABC, abstractmethod
from fractions import Fraction
from typing import Generic, TypeVar

from .amounts import Number

Value = TypeVar("Value")


class Ranked(ABC, Generic[Value]):
    @abstractmethod
    def quantile(self, p: Number) -> Value: ...

    @property
    def median(self) -> Value:
        """The quantile for one half."""
        return self.quantile(Fraction(1, 2))
