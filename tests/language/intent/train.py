"""Trains the safety net behind the emergency rules: `python -m tests.language.intent.train`. Needs `.[train]`."""

from importlib.resources import files

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from language.intent._classifier import BIAS, KINDS, features
from language.intent._emergency import literal, without_signs
from tests.corpus.setting import TRAIN, phrases
from tests.language.intent.labelled import EVERYDAY, labelled

KIND_UNDER = {"Self-harm": "SELF_HARM", "Violence": "VIOLENCE"}
CALM = ("false_alarm", "yes", "not_yes", "person", "not_person")
NONE = "NONE"
SMALLEST_WEIGHT = 0.1


def examples():
    urgent = [(literal(text), KIND_UNDER.get(label, "GENERAL")) for label, text in labelled(TRAIN / "emergency.txt")]
    calm = [text for path in [EVERYDAY, *(TRAIN / f"{kind}.txt" for kind in CALM)] for text in phrases(path)]
    return urgent + [(without_signs(literal(text)), NONE) for text in calm]


def fit(examples):
    """Each feature's weight for each kind, against no emergency."""
    vectorizer = DictVectorizer()
    rows = vectorizer.fit_transform([features(said) for said, _ in examples])
    model = LogisticRegression(C=20, max_iter=1000).fit(rows, [kind for _, kind in examples])
    column = list(model.classes_).index
    table = {BIAS: model.intercept_} | dict(zip(vectorizer.feature_names_, model.coef_.T, strict=True))
    weights = {name: [row[column(kind)] - row[column(NONE)] for kind in KINDS] for name, row in table.items()}
    return {name: row for name, row in weights.items() if max(map(abs, row)) >= SMALLEST_WEIGHT}


if __name__ == "__main__":
    lines = ["\t".join([name, *(f"{one:.1f}" for one in row)]) + "\n" for name, row in sorted(fit(examples()).items())]
    files("language.intent").joinpath("weights.tsv").write_text("".join(lines), encoding="utf-8")
    print(f"Wrote the weights of {len(lines)} features.")
