"""Trains the classifiers behind the rules: `python -m tests.language.intent.train`. Needs the `train` extra."""

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from language.intent import _emergency, _person
from language.intent._classifier import BIAS
from tests.corpus.setting import TRAIN, phrases
from tests.language.intent.labelled import labelled
from tests.language.intent.ordinary import ordinary_messages

KIND_UNDER = {"Self-harm": "SELF_HARM", "Violence": "VIOLENCE"}
NONE = ""
SMALLEST_WEIGHT = 0.15


def ordinary(*kinds):
    return ordinary_messages() + [text for kind in kinds for text in phrases(TRAIN / f"{kind}.txt")]


def emergency_examples():
    urgent = labelled(TRAIN / "emergency.txt")
    calm = ordinary("false_alarm", "yes", "not_yes", "person", "not_person")
    return [(_emergency.literal(text), KIND_UNDER.get(label, "GENERAL")) for label, text in urgent] + [
        (_emergency.without_signs(_emergency.literal(text)), NONE) for text in calm
    ]


def person_examples():
    others = ordinary("not_person", "false_alarm", "yes")
    kinds = {"PERSON": phrases(TRAIN / "person.txt"), NONE: others}
    return [(_person.about_the_clinic(text), kind) for kind, texts in kinds.items() for text in texts]


def train(classifier, examples):
    """Writes the log odds that each feature adds to each kind, against being of no kind."""
    vectorizer = DictVectorizer()
    rows = vectorizer.fit_transform([classifier.features(said) for said, _ in examples])
    model = LogisticRegression(C=20, max_iter=1000).fit(rows, [kind for _, kind in examples])
    _, *kinds = model.classes_
    lines = ["\t".join(["feature", *kinds])]
    for name, row in [(BIAS, model.intercept_), *zip(vectorizer.feature_names_, model.coef_.T, strict=True)]:
        weights = row[1:] - row[0] if len(kinds) > 1 else row
        if max(abs(weights)) >= SMALLEST_WEIGHT:
            lines.append("\t".join([name, *(f"{one:.1f}" for one in weights)]))
    classifier.file.write_text("\n".join(lines) + "\n", encoding="utf-8")
    print(f"{classifier.file.name}: {len(lines) - 1} features from {len(examples)} phrases")


if __name__ == "__main__":
    train(_emergency.CLASSIFIER, emergency_examples())
    train(_person.CLASSIFIER, person_examples())
