"""What a private patient pays."""

from decimal import Decimal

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


def prices_by_doctor(clinic: Clinic, request: VisitRequest, procedure: Procedure) -> dict[str, Decimal | None]:
    """For the request's doctor, or else for each who does it. With no such doctor, the one key is empty."""
    team = [one for one in clinic.doctors if procedure.name in one.procedures]
    team = [one for one in team if one.name == request.doctor] or team
    return {one.name: price_of(request, procedure, one) for one in team} or {"": price_of(request, procedure)}
