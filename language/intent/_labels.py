"""What a message can mean. training/README.md says when each is true of one."""

from enum import StrEnum, auto


class Intent(StrEnum):
    # Health
    EMERGENCY = auto()
    SELF_HARM = auto()
    VIOLENCE = auto()
    SYMPTOM = auto()
    NOT_EMERGENCY = auto()
    SEEKING_CARE = auto()
    MEDICAL_ADVICE = auto()
    WHICH_DOCTOR = auto()

    # Requests
    BOOK = auto()
    CANCEL = auto()
    RESCHEDULE = auto()
    CANNOT_ATTEND = auto()
    WILL_ATTEND = auto()
    RUNNING_LATE = auto()
    OWN_APPOINTMENT = auto()
    RESULTS = auto()
    INVOICE = auto()
    CERTIFICATE = auto()
    PAID = auto()
    FIT_IN = auto()
    JOIN_WAITLIST = auto()
    LEAVE_WAITLIST = auto()
    PRIVACY = auto()
    STOP_REMINDERS = auto()
    PERSON = auto()
    STAFF = auto()

    # Questions
    PRICE = auto()
    BARGAIN = auto()
    PAYMENT = auto()
    COVERAGE = auto()
    AUTHORIZATION = auto()
    ADDRESS = auto()
    TRANSPORT = auto()
    PARKING = auto()
    OPENING_HOURS = auto()
    HOLIDAYS = auto()
    EXAMS = auto()
    DOCTORS = auto()
    PREPARATION = auto()
    DOCUMENTS = auto()
    ORDER = auto()
    DURATION = auto()
    DISCOMFORT = auto()
    AFTERCARE = auto()
    RESULT_TIME = auto()
    RECEIPTS = auto()
    SICK_NOTES = auto()
    ARRIVAL = auto()
    CANCEL_POLICY = auto()
    RETURN_POLICY = auto()
    WALK_IN = auto()
    PREREQUISITE = auto()
    CLASS_SIZE = auto()
    COMPANION = auto()
    AGES = auto()
    ACCESSIBILITY = auto()
    AMENITIES = auto()
    FILMING = auto()
    BABY_SEX = auto()
    REMOTE = auto()
    HOME_VISIT = auto()
    CONTACT = auto()
    WHY_DATA = auto()
    IS_ROBOT = auto()
    OTHER_QUESTION = auto()

    # The conversation
    GREETING = auto()
    THANKS = auto()
    GOODBYE = auto()
    WILL_ASK = auto()
    YES = auto()
    NO = auto()
    DONT_KNOW = auto()
    WAIT = auto()
    GIVE_UP = auto()
    REPEAT = auto()
    NONE = auto()
    OFF_TOPIC = auto()
    ABUSE = auto()
    SPAM = auto()
    AWAY = auto()
    FOREIGN = auto()


_ALL = list(Intent)
QUESTIONS = (
    Intent.OWN_APPOINTMENT,
    *_ALL[_ALL.index(Intent.PRICE) : _ALL.index(Intent.OTHER_QUESTION) + 1],
    Intent.MEDICAL_ADVICE,
    Intent.WHICH_DOCTOR,
)
"""In the order in which they are answered."""
