"""An export in the form that `camarade study --export` writes, of simulated participants."""

import json
import random
from pathlib import Path

import pandas as pd

CONDITIONS = ["c1", "c2", "c3"]
EMOTIONS = ["happiness", "sadness", "anger", "fear"]


def export(folder: str, design: str = "between", people: int = 48) -> None:
    """Trust is higher in c2. The last participant's place expired."""
    luck, rows, trials = random.Random(1), [], []
    for number in range(people):
        met = [CONDITIONS[(number + step) % 3] for step in range(1 if design == "between" else 3)]
        age = luck.randint(19, 60)
        for place, condition in enumerate(met, 1):
            status = "expired" if number == people - 1 else "finished"
            who = {
                "participant": f"p{number}",
                "status": status,
                "visit": 1,
                "round": place,
                "condition": condition,
            }
            trust = luck.gauss(5.3 if condition == "c2" else 3.9, 0.9)
            a, b, c = (min(7, max(1, round(luck.gauss(trust, 0.7)))) for _ in range(3))
            answers = {
                "trust_1": a,
                "trust_2": 8 - b,
                "trust_3": c,
                "age": age,
                "again": luck.choice(["Yes", "No"]),
            }
            rows.append(
                who
                | {"failed_checks": int(number == 0), "game_proposals": luck.randint(8, 30)}
                | answers
            )
            for shown in EMOTIONS:
                answer = shown if luck.random() < 0.7 else luck.choice(EMOTIONS)
                trials.append(who | {"page": "faces", "expected": shown, "answer": answer})
    rating = {"type": "rating", "low": 1, "high": 7, "per": "round", "check": False}
    items = ["trust_1", "trust_2", "trust_3"]
    codebook = {
        "format": 1,
        "study": "A simulated study",
        "design": design,
        "conditions": CONDITIONS,
        "items": [
            *({"id": item, "text": "…"} | rating for item in items),
            {"id": "age", "type": "number", "text": "How old are you?", "per": "visit"},
            {"id": "again", "type": "choice", "text": "Would you play <again>?", "per": "round"},
        ],
        "scales": [
            rating | {"id": "trust", "items": items, "reverse": ["trust_2"], "score": "mean"}
        ],
        "measures": [{"id": "game_proposals", "text": "Proposals made", "per": "round"}],
        "counts": {"finished": people - 1, "expired": 1, "withdrawn": 0},
    }
    Path(folder).mkdir()
    Path(folder, "codebook.json").write_text(json.dumps(codebook))
    for name, table in {"responses": rows, "trials": trials}.items():
        pd.DataFrame(table).to_csv(f"{folder}/{name}.csv", index=False, encoding="utf-8-sig")
