"""The input that several of a ladder's routes share."""

from collections.abc import Mapping
from typing import Any

from rest_framework import serializers
from rest_framework.request import Request

from accounts.authentication import visitor
from clubs.files import MAX_RATING
from clubs.ladders import selectors
from clubs.ladders.models import SEATS, Ladder
from clubs.membership.selectors import Access

MAX_SCORE = 1_000_000_000
LONGEST_INPUT = 200


def ladder_access(request: Request, ladder_id: str) -> tuple[Access, Ladder]:
    return selectors.open_ladder(ladder_id, visitor(request))


def rating_field(**options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=-MAX_RATING, max_value=MAX_RATING, allow_null=True, **options)


class SeatBody(serializers.Serializer):
    name = serializers.CharField(max_length=LONGEST_INPUT, required=False, help_text="A name on the ladder.")
    member = serializers.CharField(max_length=LONGEST_INPUT, required=False, help_text="Or a member's account name.")
    score = serializers.FloatField(help_text="Points, or 1, 0.5 and 0. The highest wins.")

    def validate(self, attrs: Mapping[str, Any]) -> Mapping[str, Any]:
        if ("name" in attrs) == ("member" in attrs):
            raise serializers.ValidationError("Each seat needs either `name` or `member`.")
        if not abs(attrs["score"]) <= MAX_SCORE:
            raise serializers.ValidationError(f"A score is a number no further from 0 than {MAX_SCORE:,}.")
        return attrs


class GameBody(serializers.Serializer):
    seats = serializers.ListField(child=SeatBody(), min_length=2, max_length=len(SEATS))
    date = serializers.DateField(default=None, allow_null=True, help_text="By the club's clocks.")
    time = serializers.TimeField(default=None, allow_null=True)
