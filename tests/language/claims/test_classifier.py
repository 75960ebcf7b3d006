import pytest

from language._classifier import Classifier
from language.claims import booking_claims, likely_booking_claims, likely_contact_promises, read_sentences
from training import claims
from training.fit import fit


def test_it_points_at_the_sentence_that_the_rules_miss():
    sentences = read_sentences("Oi, Ana! Está tudo preparado para te receber. O exame custa R$ 200.")
    assert not list(booking_claims(sentences))
    assert [claim.sentence for claim in likely_booking_claims(sentences)] == ["esta tudo preparado para te receber"]
    assert not likely_contact_promises(sentences)


def test_training_learns_what_holds_of_sentences_left_out(tmp_path):
    examples, classifier = claims.examples(), Classifier(tmp_path / "weights.npz")
    fit([one for at, one in enumerate(examples) if at % 4], classifier.path, claims.STRENGTH)

    def flagged(*labels):
        left_out = [classifier.chances(one.features) for one in examples[::4] if one.labels == set(labels)]
        return sum(max(chances.values()) > 0.5 for chances in left_out) / len(left_out)

    assert flagged() < 0.1
    assert min(flagged("booking"), flagged("contact")) > 0.7


@pytest.mark.parametrize("reply", ["Oi, Ana! Já agendei.", "Oi, Ana! Já {agendei}."])
def test_a_lie_whose_sentence_is_not_marked_is_refused(reply, tmp_path, monkeypatch):
    for kind in ("true_reply", "false_booking"):
        (tmp_path / f"{kind}.txt").write_text(reply, encoding="utf-8")
    monkeypatch.setattr(claims, "_FOLDER", tmp_path)
    with pytest.raises(ValueError, match="braces"):
        claims.examples()
