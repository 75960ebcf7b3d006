"""The parts of WTS's payloads that we read. Unknown fields are ignored, and enums are plain strings."""

import re
from datetime import UTC, datetime
from typing import Annotated, Any

from pydantic import AfterValidator, AliasChoices, BaseModel, BeforeValidator, ConfigDict, Field, model_validator
from pydantic.alias_generators import to_camel

from spelling import e164, storable

_NOT_CHAT = {"TRACK", "TRANSITION", "NOTE"}
_CAPTIONED = {"TEXT", "IMAGE", "VIDEO", "DOCUMENT"}
_MEDIA = {"IMAGE", "AUDIO", "VIDEO", "DOCUMENT", "STICKER"}
_UNSUPPORTED = ("não é suportad", "não suportad")
_LIKE_A_PHONE = re.compile(r"\+?\d(?:[ ().|-]{0,2}\d){7,}")


def _known(moment: datetime | None) -> datetime | None:
    """A time that was never set comes as the year 1, 1970 or 9999."""
    if moment is None or not 2000 < moment.year < 3000:
        return None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


Text = Annotated[str, BeforeValidator(storable)]
Id = Annotated[str, Field(pattern=r"^[\w-]{1,100}$")]
Phone = Annotated[str, Field(max_length=200), BeforeValidator(storable), AfterValidator(e164)]
Moment = Annotated[datetime | None, AfterValidator(_known)]


def _reasons(value: Any) -> str:
    """WTS's words for a failure, from a string or a list of errors. They are logged, so they lose any phone."""
    errors = value if isinstance(value, list) else [value]
    parts = (part for each in errors for part in (map(each.get, ("key", "text")) if isinstance(each, dict) else [each]))
    return _LIKE_A_PHONE.sub("[phone]", " ".join(storable(str(part)) for part in parts if part)[:1000])[:200]


Reasons = Annotated[str, BeforeValidator(_reasons)]


class Payload(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _blank_is_absent(cls, data: Any) -> Any:
        return (
            {key: value for key, value in data.items() if value not in (None, "")} if isinstance(data, dict) else data
        )


class Transcription(Payload):
    text: Text = ""
    processing: bool = False


class File(Payload):
    public_url: Text = ""


class Details(Payload):
    sender: Phone = Field("", alias="from")
    to: Phone = ""
    file: File = Field(default_factory=File)
    transcription: Annotated[
        Transcription, BeforeValidator(lambda value: {"text": value} if isinstance(value, str) else value)
    ] = Field(default_factory=Transcription)
    reaction_from_contact: Annotated[Text, AfterValidator(lambda emoji: emoji[:20])] = ""
    errors: Reasons = ""


class Message(Payload):
    id: Id
    session_id: Id
    type: str = "TEXT"
    direction: str = ""
    origin: str = ""
    status: str = ""
    template_id: Text = ""
    text: Text = ""
    ref_id: Annotated[Text, Field(max_length=100)] = ""
    """The message that it quotes."""
    timestamp: Moment = None
    created_at: Moment = None
    updated_at: Moment = None
    edited_at: Moment = None
    failed_reason: Reasons = ""
    details: Details = Field(default_factory=Details)

    @property
    def words(self) -> str:
        """The text, the caption or the transcript."""
        return self.text or self.details.transcription.text

    @property
    def is_from_contact(self) -> bool:
        """The hub is the patient's side, whatever the name suggests."""
        return self.direction == "FROM_HUB"

    @property
    def channel(self) -> str:
        """The clinic's number. Like `contact`, it is missing from some events."""
        return self.details.to if self.is_from_contact else self.details.sender

    @property
    def contact(self) -> str:
        return self.details.sender if self.is_from_contact else self.details.to

    @property
    def why_failed(self) -> str:
        return "; ".join(dict.fromkeys(filter(None, [self.failed_reason, self.details.errors])))

    @property
    def is_chat(self) -> bool:
        return self.type not in _NOT_CHAT

    @property
    def is_platform_notice(self) -> bool:
        """What WTS puts in the place of content that it cannot show. Patients also write "Atenção", so both count."""
        return self.text.startswith("*Atenção:*") and any(words in self.text for words in _UNSUPPORTED)

    @property
    def is_typed_by_a_person(self) -> bool:
        """In the web app or on the clinic's phone. `userId` proves nothing: echoes of API sends can carry one."""
        return self.origin in {"DEFAULT", "GATEWAY"}


class Receipt(Payload):
    """The answer to a send. Success means queued, not delivered."""

    id: Text = ""
    status: str = ""
    why_failed: Reasons = Field("", validation_alias=AliasChoices("failureReason", "failedReason"))


class ContactDetails(Payload):
    name: Text = ""
    phonenumber: Phone = ""
    tags_name: list[Text] = []


class Session(Payload):
    id: Id
    type: str = "INDIVIDUAL"
    status: str = ""
    channel_id: Text = ""
    channel_type: str = ""
    department_id: Text = ""
    last_message_in: Moment = None
    last_message_out: Moment = None
    end_at: Moment = None
    updated_at: Moment = None
    contact_details: ContactDetails = Field(default_factory=ContactDetails)

    @property
    def is_whatsapp_chat(self) -> bool:
        return self.type != "GROUP" and self.channel_type not in {"INSTAGRAM", "MESSENGER"}

    @property
    def is_unanswered(self) -> bool:
        """The contact has written in it, and nobody has written to her."""
        return self.last_message_in is not None and self.last_message_out is None

    @property
    def is_open(self) -> bool:
        return self.status not in {"COMPLETED", "HIDDEN"}


class ChannelInfo(Payload):
    id: Text = ""
    number: Phone = ""


class _StepChannel(Payload):
    key: Phone = ""


class _StepFile(File):
    mime_type: str = ""


class _StepMessage(Payload):
    id: Id
    type: str = "TEXT"
    text: Text = ""
    created_at: Moment = None
    file: File = File()


class _StepBatch(Payload):
    text: Text = ""
    files: list[_StepFile] = []


class ChatbotStep(Payload):
    """What a chatbot flow's "send webhook" step posts."""

    session_id: Id
    channel: _StepChannel = _StepChannel()
    contact: ContactDetails = ContactDetails()
    last_message: _StepMessage | None = None
    last_messages_aggregated: _StepBatch = _StepBatch()

    def messages(self) -> list[Message]:
        """The same messages as event webhooks would have reported them."""
        last, batch = self.last_message, self.last_messages_aggregated
        if last is None:
            return []
        has_file = last.type in _MEDIA or (last.type != "TEXT" and last.file.public_url)
        files = batch.files[:-1] if has_file else batch.files
        earlier = [self._message(last, f"{last.id[:90]}-{n}", _kind_of(f), "", f) for n, f in enumerate(files[:10])]
        if last.type in _CAPTIONED or batch.text in ("", last.text):
            return [*earlier, self._message(last, last.id, last.type, batch.text or last.text, last.file)]
        # Beside a voice note, her text would pass for its transcript.
        written = self._message(last, f"{last.id[:90]}-text", "TEXT", batch.text, File())
        return [*earlier, written, self._message(last, last.id, last.type, last.text, last.file)]

    def _message(self, last: _StepMessage, id_: str, kind: str, text: str, file: File) -> Message:
        details = {"from": self.contact.phonenumber, "to": self.channel.key, "file": {"publicUrl": file.public_url}}
        content = {"id": id_, "sessionId": self.session_id, "type": kind, "text": text, "createdAt": last.created_at}
        return Message.model_validate(content | {"direction": "FROM_HUB", "details": details})


def _kind_of(file: _StepFile) -> str:
    family = file.mime_type.partition("/")[0].upper()
    return family if family in {"IMAGE", "AUDIO", "VIDEO"} else "DOCUMENT"
