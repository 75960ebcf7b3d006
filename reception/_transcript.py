"""The patient's messages as the model gets them: with no CPF or phone, and dated when a day has passed."""

from dataclasses import replace

from language.facts import tells_of_being_pregnant, write_day
from reception.flows import ATTACHMENTS
from reception.state import Said, Turn, mask_contacts, mask_given, with_first_piece

_MAX_WORDS, _WORDS_LENGTH, _ALL_WORDS_LENGTH = 16, 1000, 5000
_MEDIA = {"image": "uma foto", "document": "um arquivo", "sticker": "uma figurinha", "video": "um vídeo"}


def keep_words(turn: Turn, messages: list[Said]) -> None:
    """Writes the messages, masked, to `turn.work.transcript` and `dialogue.words`.

    A message that holds the second half of a CPF is replaced in `messages` by one with the whole CPF.
    """
    dialogue = turn.dialogue
    lines = []
    words = []
    if dialogue.last_day and dialogue.last_day != turn.today:
        lines.append(f"(As mensagens anteriores são de {write_day(dialogue.last_day)}.)")
    for place, said in enumerate(messages):
        if said.quote and said.quote.options and not said.quote.is_latest:
            options = "; ".join(f"{n}. {visit.start:%d/%m %H:%M}" for n, visit in enumerate(said.quote.options, 1))
            lines.append(f"(Ela cita uma lista anterior: {options}.)")
        if said.kind in _MEDIA or not said.readable:
            lines.append(f"(Enviou {_MEDIA.get(said.kind, 'algo')}, que você não consegue ver.)")
        if said.readable:
            messages[place] = replace(said, text=with_first_piece(dialogue, said.text))
            lines.append(mask_given(dialogue, messages[place].text))
            words.append(lines[-1][:_WORDS_LENGTH])
    if not turn.unfinished:  # the dialogue was stored with the write, and holds these already
        dialogue.attachments += sum(said.kind in ATTACHMENTS for said in messages)
        dialogue.words = (*dialogue.words, *words)[-_MAX_WORDS:]
        while sum(map(len, dialogue.words)) > _ALL_WORDS_LENGTH:  # each check of a booking reads them again
            dialogue.words = dialogue.words[1:]
    turn.work.transcript = mask_contacts("\n".join(lines))
    dialogue.last_day = turn.today
    dialogue.pregnant = dialogue.pregnant or tells_of_being_pregnant(turn.work.transcript)
