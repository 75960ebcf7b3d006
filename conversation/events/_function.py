"""Functions bound to an event. Their answers go nowhere."""

from conversation._attempt import Attempt, Failed, Outcome, Retry, Sent
from conversation._services import Services
from integrations import Forbidden, InvalidInput


async def call_function(services: Services, attempt: Attempt) -> Outcome:
    """Safe to repeat: the record of calls keeps a write that may have gone from going again."""
    clinic, name = attempt.tenant.clinic, attempt.payload["to"]
    function = next((each for each in clinic.functions if each.name == name), None)
    if function is None:
        return Failed(f"the clinic file no longer has the function {name}")
    try:
        result = await services.functions.call(clinic, function, attempt.payload["data"], attempt.row.conversation_id)
    except (Forbidden, InvalidInput) as error:
        return Failed(f"{name}: {error}")
    if result.outcome == "succeeded":
        return Sent()
    if result.outcome == "unknown":
        return Failed(f"{name} may or may not have acted, and is not repeated: {result.error}")
    return (Retry if result.retryable else Failed)(f"{name}: {result.error}")
