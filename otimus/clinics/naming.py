"""Which clinic a name means, in a command, an address or a setting."""

from collections.abc import Collection

from integrations import Policy
from otimus.settings import MAIN_ACCOUNT, Settings, StartError
from scheduling import Clinic


def named(clinics: Collection[Clinic], name: str) -> Clinic | None:
    """By its file's present name, or else by its id or a former name."""
    meant = [
        *(clinic for clinic in clinics if clinic.stem == name),
        *(clinic for clinic in clinics if clinic.id == name),
        *(clinic for clinic in clinics if name in clinic.stems),
    ]
    return next(iter(meant), None)


def with_clinic_id(clinics: Collection[Clinic], typed: str) -> str:
    """`<clinic>.<function>`, with the clinic's id for whichever of its names was typed."""
    name, _, function = typed.rpartition(".")
    return f"{clinic.id}.{function}" if (clinic := named(clinics, name)) else typed


def account_of(settings: Settings, clinics: Collection[Clinic], clinic: Clinic) -> str:
    for name, account in settings.wts_accounts.items():
        if any(_id_in_setting(clinics, each) == clinic.id for each in account.clinics):
            return name
    return MAIN_ACCOUNT


def policy_by_id(policy: Policy, clinics: Collection[Clinic]) -> Policy:
    """The same policy, with each clinic named by its id."""
    live = frozenset(_id_in_setting(clinics, name) for name in policy.live_clinics)
    bindings = {
        secret: binding.model_copy(update={"clinic": _id_in_setting(clinics, binding.clinic)})
        for secret, binding in policy.bindings.items()
    }
    return policy.model_copy(update={"live_clinics": live, "bindings": bindings})


def check_accounts(settings: Settings, names: Collection[str]) -> None:
    """`names` are all that a setting may call a clinic."""
    listed = [clinic for account in settings.wts_accounts.values() for clinic in account.clinics]
    for clinic in listed:
        if clinic not in names or listed.count(clinic) > 1:
            raise StartError(f"OTIMUS_WTS_ACCOUNTS: {clinic} must be one of {', '.join(names)}, and be listed once")
    if MAIN_ACCOUNT in settings.wts_accounts:
        raise StartError(f"OTIMUS_WTS_ACCOUNTS: the name {MAIN_ACCOUNT} belongs to the account of WTS_TOKEN")
    accounts = settings.accounts
    if len({account.webhook_secret for account in accounts.values()}) < len(accounts):
        raise StartError("OTIMUS_WTS_ACCOUNTS: each account needs its own webhook secret, which tells them apart")


def _id_in_setting(clinics: Collection[Clinic], name: str) -> str:
    """Here an id comes first, so that a new file that takes an old name does not get that clinic's secrets."""
    if any(clinic.id == name for clinic in clinics):
        return name
    return clinic.id if (clinic := named(clinics, name)) else name
