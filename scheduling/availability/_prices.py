"""What a private patient pays."""

from decimal import Decimal
from typing import TypedDict

from scheduling.availability._coverage import team_for
from scheduling.availability._visits import VisitRequest
from scheduling.clinic._catalogue import Doctor, Procedure
from scheduling.clinic._clinic import Clinic


def price_of(request: VisitRequest, procedure: Procedure, doctor: Doctor | None = None) -> Decimal | None:
    """The first that applies: a return's price, the video's, the twins', the doctor's, and the procedure's own."""
    prices = (
        procedure.follow_up.price if request.follow_up and procedure.follow_up else None,
        procedure.remote.price if request.remote and procedure.remote else None,
        procedure.twins.price if request.twins and procedure.twins else None,
        doctor.prices.get(procedure.name) if doctor else None,
        procedure.price,
    )
    return next((price for price in prices if price is not None), None)


class Charge(TypedDict):
    price: Decimal | None
    price_from: bool


def charge(clinic: Clinic, request: VisitRequest, procedure: Procedure, doctor: Doctor) -> Charge:
    """A slot's price. Under an insurer there is none, and a return's is exact."""
    price = price_of(request, procedure, doctor) if clinic.insurance(request.insurance).private else None
    is_return = request.follow_up and procedure.follow_up is not None
    return Charge(price=price, price_from=procedure.price_from and price is not None and not is_return)


def prices_by_doctor(clinic: Clinic, request: VisitRequest, procedure: Procedure) -> dict[str, Decimal | None]:
    """For the request's doctor, or else for each who does it. With no such doctor, the one key is empty."""
    everyone = team_for(clinic, procedure.name)
    team = [one for one in everyone if one.name == request.doctor] or everyone
    return {one.name: price_of(request, procedure, one) for one in team} or {"": price_of(request, procedure)}
