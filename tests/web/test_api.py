"""The routes give what the commands print, and refuse the rest with a sentence."""

import pytest

from solver.web.routes import ROUTES


@pytest.mark.parametrize(
    ("request_", "command", "status"),
    [
        ("solve?start=cold&goal=warm", "solve cold warm", 0),
        ("solve?start=+COLD&goal=warm&all&limit=2", "solve cold warm --all --limit 2", 0),
        ("solve?start=cold&goal=warm&avoid=cord,wold&avoid=cod", "solve cold warm --avoid cord,wold,cod", 0),
        ("solve?start=head&goal=tail&classic=true&by=tiles", "solve head tail --classic --by tiles", 0),
        ("solve?start=head&goal=tail&random=1&seed=4", "solve head tail --random --seed 4", 0),
        ("solve?start=cold&goal=xyzzy&count=1", "solve cold xyzzy --count", 1),
        ("neighbours?word=cold&anagrams=1", "neighbours cold --anagrams", 0),
        ("check?words=cold,cord,card", "check cold cord card", 0),
        ("check?words=cold+warm", "check cold warm", 1),
        ("hint?word=cold&goal=warm&used=cord", "hint cold warm --used cord", 0),
        ("hint?word=cold&goal=xyzzy", "hint cold xyzzy", 1),
        ("puzzle?date=2030-01-31&number=2", "puzzle --date 2030-01-31 --number 2", 0),
        ("rack?letters=retain%3F&longest=1", "rack retain? --longest", 0),
        ("match?pattern=c_ld", "match c_ld", 0),
        ("stats?length=3", "stats --length 3", 0),
        ("swaps?length=3", "swaps --length 3", 0),
    ],
)
def test_a_route_returns_its_commands_json(client, ladder, request_, command, status):
    response = client.get(f"/api/{request_}")
    assert response.status_code == 200
    assert response.json() == ladder.json(*command.split(), status=status)


@pytest.mark.parametrize(
    ("request_", "status", "words"),
    [
        ("solve?start=cold", 400, "'goal' is missing"),
        ("solve?start=cold&goal=", 400, "'goal' is missing"),
        ("solve?start=c0ld&goal=warm", 400, "'0' is not a letter"),
        ("solve?start=%FF%00&goal=warm", 400, "is not a word"),
        ("solve?start=a&start=b&goal=c", 400, "given twice"),
        ("solve?start=a&goal=b&all=perhaps", 400, "'all' should be a valid boolean"),
        ("solve?start=a&goal=b&all&limit=0", 400, "'limit' should be greater than or equal to 1"),
        ("solve?start=a&goal=b&longest&seconds=6", 400, "'seconds' should be less than or equal to 5"),
        ("solve?start=a&goal=b&longest&seconds=nan", 400, "'seconds' should"),
        ("solve?start=a&goal=b&all&random", 400, "Choose one"),
        ("solve?start=colx&goal=warm&strict", 400, "not in the dictionary"),
        ("solve?start=a&goal=b&dictionary=missing", 404, "no dictionary named 'missing'"),
        ("solve?start=a&goal=b&dictionary=%00", 400, "cannot name a dictionary"),
        ("graph?start=cat&steps=9", 400, "more than 500 words"),
        ("puzzle?length=60", 422, "no puzzle"),
        ("puzzle?number=32", 400, "31"),
        ("duel?words=cold,warm,worm", 400, "Word 2 of this duel is wrong"),
        pytest.param("check?words=" + "a," * 1001, 400, "at most 1000 items", id="many words"),
        pytest.param("check?words=" + "a" * 32_000, 414, "32,000 bytes", id="long query"),
        ("ingest", 404, "/openapi.json lists them"),
    ],
)
def test_a_refusal_is_a_sentence(client, request_, status, words):
    response = client.get(f"/api/{request_}")
    assert response.status_code == status
    assert words in response.json()["error"]
    assert response.json()["error"].endswith(".")


def test_no_option_names_a_file(client, tmp_path):
    assert not {"avoid_file", "points", "output", "file"} & {
        name for route in ROUTES for name in route.options.model_fields
    }
    (file := tmp_path / "avoid.txt").write_text("cord\n")
    for option, complaint in [("avoid_file", "There is no option"), ("avoid", "is not a word")]:
        response = client.get("/api/solve", params={"start": "cold", "goal": "warm", option: str(file)})
        assert complaint in response.json()["error"]


def test_only_get_is_served(client):
    response = client.post("/api/solve?start=cold&goal=warm")
    assert (response.status_code, response.headers["allow"]) == (405, "GET")


def test_a_search_that_gives_up_is_an_answer(client):
    response = client.get("/api/solve?start=charge&goal=comedy&method=genetic&seconds=1e-9")
    assert response.status_code == 200
    assert (response.json()["gave_up"], response.json()["ladders"]) == (True, [])


def test_a_wild_pattern_is_cut_at_the_limit(client):
    assert len(client.get("/api/match?pattern=*").json()) == 1000


def test_a_duel_is_carried_by_its_words(client, make):
    terms = {"dictionary": make(["cat", "cot", "dot", "dog"]).name, "level": "perfect"}

    def duel(words):
        return client.get("/api/duel", params=terms | {"words": words}).json()

    assert duel("cat,dog")["problem"]["index"] == 1
    assert duel("cat,cot")["words"] == ["cat", "cot", "dot"]
    assert duel("cat,cot,dot,dog")["outcome"] == "player"
    hint = client.get("/api/duel/hint", params={"dictionary": terms["dictionary"], "words": "cat"})
    assert hint.json() == {"word": "cot"}


def test_another_script_and_a_later_edit(client, make):
    russian = make(["кот", "кит", "рот"])
    named = {"dictionary": russian.name}
    assert client.get("/api/alphabet", params=named).json()[:2] == [
        {"letter": "т", "uses": 3},
        {"letter": "к", "uses": 2},
    ]
    pair = named | {"start": "КИТ", "goal": "рот"}
    assert client.get("/api/solve", params=pair).json()["ladders"] == [["кит", "кот", "рот"]]
    russian.remove(["кот"])
    assert client.get("/api/solve", params=pair).json()["steps"] is None


def test_the_default_dictionary_is_marked(client):
    listed = client.get("/api/dictionaries").json()
    assert [entry["name"] for entry in listed if entry["default"]] == ["english"]


def test_the_page_may_load_nothing_from_another_host(client):
    for path in ("/", "/static/js/main.js", "/api/ping"):
        response = client.get(path)
        assert response.status_code == 200
        assert response.headers["content-security-policy"].startswith(
            "default-src 'none'; script-src 'self';"
        )
    assert client.get("/docs").status_code == 404


def test_a_reply_says_when_family_has_no_blocklist(client, make):
    polish = {"dictionary": make(["kot", "kat"], language="pl").name}
    solved = client.get("/api/solve", params={"start": "kot", "goal": "kat", "family": 1} | polish)
    assert "the language pl has none" in solved.json()["note"]
    assert solved.json()["note"] == client.get("/api/puzzle", params=polish).headers["X-Ladder-Note"]
    assert "X-Ladder-Note" not in client.get("/api/puzzle", params={"family": 0} | polish).headers
