"""The parts of WTS's payloads that we read. Unknown fields are ignored, and enums are plain strings."""

from datetime import UTC, datetime
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator
from pydantic.alias_generators import to_camel

from wts_client._phones import e164

_NOT_CHAT = {"TRACK", "TRANSITION", "NOTE"}
_UNSUPPORTED = ("não é suportad", "não suportad")


def _storable(value: Any) -> Any:
    # JSON can carry NUL and half an emoji. A database cannot.
    return value.replace("\0", "").encode(errors="replace").decode() if isinstance(value, str) else value


def _in_utc(moment: datetime) -> datetime:
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


Text = Annotated[str, BeforeValidator(_storable)]
Id = Annotated[str, Field(pattern=r"^[\w-]{1,100}$")]
Phone = Annotated[str, Field(max_length=200), BeforeValidator(_storable), AfterValidator(e164)]
Moment = Annotated[datetime, AfterValidator(_in_utc)]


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
    file: File = File()
    transcription: Annotated[
        Transcription, BeforeValidator(lambda value: {"text": value} if isinstance(value, str) else value)
    ] = Transcription()


class Message(Payload):
    id: Id
    session_id: Id
    type: str = "TEXT"
    direction: str = ""
    origin: str = ""
    status: str = ""
    template_id: Text = ""
    text: Text = ""
    timestamp: Moment | None = None
    created_at: Moment | None = None
    details: Details = Details()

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
    def written_at(self) -> datetime | None:
        return self.timestamp or self.created_at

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
    end_at: Moment | None = None
    updated_at: Moment | None = None
    contact_details: ContactDetails = ContactDetails()

    @property
    def is_whatsapp_chat(self) -> bool:
        return self.type != "GROUP" and self.channel_type not in {"INSTAGRAM", "MESSENGER"}


class Channel(Payload):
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
    created_at: Moment | None = None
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
        files = batch.files if last.type == "TEXT" else batch.files[:-1]
        earlier = [self._message(last, f"{last.id[:90]}-{n}", _kind_of(f), "", f) for n, f in enumerate(files[:10])]
        return [*earlier, self._message(last, last.id, last.type, batch.text or last.text, last.file)]

    def _message(self, last: _StepMessage, id_: str, kind: str, text: str, file: File) -> Message:
        details = {"from": self.contact.phonenumber, "to": self.channel.key, "file": {"publicUrl": file.public_url}}
        content = {"id": id_, "sessionId": self.session_id, "type": kind, "text": text, "createdAt": last.created_at}
        return Message.model_validate(content | {"direction": "FROM_HUB", "details": details})


def _kind_of(file: _StepFile) -> str:
    family = file.mime_type.partition("/")[0].upper()
    return family if family in {"IMAGE", "AUDIO", "VIDEO"} else "DOCUMENT"
