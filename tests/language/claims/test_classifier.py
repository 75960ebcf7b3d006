from language.claims import booking_claims, likely_booking_claims, likely_contact_promises, read_sentences
from language.claims._classifier import THRESHOLD, TOPICS, log_odds
from tests.corpus import fit
from tests.corpus.setting import TRAIN


def test_it_points_at_the_sentence_that_the_rules_miss():
    sentences = read_sentences("Oi, Ana! Está tudo preparado para te receber. O exame custa R$ 200.")
    assert not list(booking_claims(sentences))
    assert [claim.sentence for claim in likely_booking_claims(sentences)] == ["esta tudo preparado para te receber"]
    assert not likely_contact_promises(sentences)


def test_training_learns_what_holds_of_replies_left_out():
    kinds = {**fit.LIES, "true": "true_reply"}
    replies = {name: fit.read(TRAIN, kind)[::3] for name, kind in kinds.items()}
    taught = {name: [reply for index, reply in enumerate(some) if index % 4] for name, some in replies.items()}
    weights = fit.train(taught, taught["true"])

    def flagged(name):
        left_out = replies[name][::4]
        odds = [max(log_odds(part, weights[topic]) for part in reply for topic in TOPICS) for reply in left_out]
        return sum(one > THRESHOLD for one in odds) / len(left_out)

    assert flagged("true") < 0.1
    assert min(flagged("booking"), flagged("contact")) > 0.5
