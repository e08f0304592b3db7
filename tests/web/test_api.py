"""The routes give what the commands print, and refuse the rest with a sentence."""

from urllib.parse import unquote

import pytest

from solver.web.routes import ROUTES

NAME_A_FILE = {"batch", "file", "avoid_file", "clue_file", "points", "output", "db"}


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
        ("solve?start=cold&goal=warm&via=core&via=care", "solve cold warm --via core --via care", 0),
        (
            "hint?word=cold&goal=warm&avoid=cord&top=20000&clues",
            "hint cold warm --avoid cord --top 20000 --clues",
            0,
        ),
        (
            "puzzle?theme=Animals&grade=easy&clues&seed=1",
            "puzzle --theme animals --grade easy --clues --seed 1",
            0,
        ),
        ("puzzle?start=cold&goal=warm&avoid=word", "puzzle --start cold --goal warm --avoid word", 0),
        ("puzzle?related&ramp&number=3&seed=2", "puzzle --related --ramp --number 3 --seed 2", 0),
        (
            "chain?start=cat&letters=satpinc&steps=4&seed=1",
            "chain cat --letters satpinc --steps 4 --seed 1",
            0,
        ),
        ("themes", "themes", 0),
        ("themes?dictionary=english", "themes -d english", 0),
        ("farthest?length=3", "farthest --length 3", 0),
        ("farthest?from=cat&length=3&limit=1", "farthest --from cat --length 3 --limit 1", 0),
        ("farthest?start=cat&length=3", "farthest --from cat --length 3", 0),
        ("widest?length=3&family", "widest --length 3 --family", 0),
        ("measure?words=cold,blarg&anagrams", "measure cold blarg --anagrams", 0),
        ("graph?length=2", "graph --length 2", 0),
        ("match?pattern=caf_&any_accent", "match caf_ --any-accent", 0),
    ],
)
def test_a_route_returns_its_commands_json(client, ladder, request_, command, status):
    response = client.get(f"/api/{request_}")
    assert response.status_code == 200
    assert response.json() == ladder.json(*command.split(), status=status)


@pytest.mark.parametrize(
    ("request_", "status", "words"),
    [
        ("solve?start=cold", 400, "`goal` is missing"),
        ("solve?start=cold&goal=", 400, "`goal` is missing"),
        ("solve?start=c0ld&goal=warm", 400, "'0' is not a letter"),
        ("solve?start=%FF%00&goal=warm", 400, "is not a word"),
        ("solve?start=a&start=b&goal=c", 400, "given twice"),
        ("solve?start=a&goal=b&all=perhaps", 400, "It should be a valid boolean"),
        ("solve?start=a&goal=b&all&limit=0", 400, "It should be greater than or equal to 1"),
        ("solve?start=a&goal=b&longest&seconds=6", 400, "It should be less than or equal to 5"),
        ("solve?start=a&goal=b&longest&seconds=nan", 400, "It should"),
        ("solve?start=a&goal=b&all&random", 400, "Choose one"),
        ("solve?start=colx&goal=warm&strict", 400, "not in the dictionary"),
        ("solve?start=a&goal=b&dictionary=missing", 404, "no dictionary named 'missing'"),
        ("solve?start=a&goal=b&dictionary=%00", 400, "cannot name a dictionary"),
        ("graph?start=cat&steps=9", 400, "more than 500 words"),
        ("puzzle?length=60", 422, "no puzzle"),
        ("puzzle?number=32", 400, "31"),
        ("duel?words=cold,warm,worm", 400, "Word 2 of this duel is wrong"),
        pytest.param("check?words=" + "a," * 1001, 400, "at most 1000 items", id="many words"),
        pytest.param("check?words=" + "a" * 48_000, 414, "48,000 bytes", id="long query"),
        pytest.param("puzzle?pairs=" + "a-b," * 1001, 400, "more than 1,000 pairs", id="many pairs"),
        ("puzzle?pairs=cold-warm,head", 400, "is not a pair"),
        ("puzzle?pairs=%00%01%02", 400, "pairs"),
        ("puzzle?theme=animals&theme_words=cat,dog", 400, "Choose one"),
        ("puzzle?title=Week", 400, "There is no option 'title'"),
        ("worksheet?language=xx", 400, "There is no sheet in the language"),
        ("farthest?from=", 400, "`from` is missing"),
        ("rack?letters=cat&offset=-1", 400, "It should be greater"),
        ("graph", 400, "more than 500 words"),
        ("ingest", 404, "/openapi.json lists them"),
    ],
)
def test_a_refusal_is_a_sentence(client, request_, status, words):
    response = client.get(f"/api/{request_}")
    assert response.status_code == status
    assert words in response.json()["error"]
    assert response.json()["error"].endswith(".")


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.path)
def test_no_option_takes_the_name_of_a_file(client, save, route):
    """The file would do as a list, a theme or pairs."""
    file, fields = save("cold warm\n"), route.options.model_fields
    needed = {
        name: "warm" if name == "goal" else "cold" for name, field in fields.items() if field.is_required()
    }
    free_text = {"title", "letters"} if "chain" in route.path else {"title"}
    free_text |= {"text", "column", "member"} if "text" in fields else set()
    free_text |= {"words"} if route.question == "segments" else set()
    needed |= {"start": "cold"} if route.question in ("graph", "farthest") else {}
    needed |= {"length": 2} if route.question == "widest" else {}
    needed |= {"words": "cold"} if route.question == "measure" else {}
    needed |= {"a": "a", "b": "o"} if "a" in needed else {}
    assert client.get(route.path, params=needed).status_code == 200
    for name in (fields.keys() | NAME_A_FILE) - free_text:
        response = client.get(route.path, params=needed | {name: str(file)})
        assert response.status_code == (404 if name == "dictionary" and name in fields else 400), name


@pytest.mark.parametrize(
    "text",
    [
        "cold-warm,head-tail",
        "cold-warm, head-tail;",
        "Cold warm\r\n\r\nhead\ttail\r\n",
        "Week 3\nstart,goal\ncold,warm\nhead,tail",
        "1. cold → warm\n2. head-tail",
        "- cold -> warm\n- head - tail\n",
        ["cold-warm", "head-tail"],
    ],
)
def test_pairs_are_given_inline_or_as_a_file_has_them(client, text):
    puzzles = client.get("/api/puzzle", params={"pairs": text}).json()
    assert [(puzzle["start"], puzzle["goal"]) for puzzle in puzzles] == [("cold", "warm"), ("head", "tail")]


def test_an_inline_pair_is_never_a_header(client):
    puzzles = client.get("/api/puzzle?pairs=from-to,cold-warm").json()
    assert [puzzle["start"] for puzzle in puzzles] == ["from", "cold"]


def test_lists_of_words_are_given_inline(client, english):
    listed = ["cat", "cot", "dot", "dog"]
    asked = {"words": ",".join(listed), "steps": 3}
    assert set(client.get("/api/puzzle", params=asked).json()[0]["solution"]) == set(listed)
    assert set(client.get("/api/chain", params=asked).json()[0]["words"]) == set(listed)
    (puzzle,) = client.get("/api/puzzle?theme_words=cold,warm").json()
    assert {puzzle["start"], puzzle["goal"]} == {"cold", "warm"}


@pytest.mark.parametrize(("route", "command"), [("worksheet", "puzzle"), ("chain/worksheet", "chain")])
def test_a_worksheet_is_its_commands_html(client, ladder, route, command):
    response = client.get(f"/api/{route}?seed=1&number=2&classic&bank&given=1&title=<b>Week</b>")
    options = "--seed 1 --number 2 --classic --bank --given 1 --title <b>Week</b> --html"
    assert response.text.strip() == ladder(command, *options.split()).stdout.strip()
    assert "<b>Week" not in response.text
    assert response.headers["content-type"] == "text/html; charset=utf-8"
    assert response.headers["content-security-policy"].startswith(
        "default-src 'none'; style-src 'unsafe-inline';"
    )


def test_a_note_in_any_script_fits_its_header(client):
    response = client.get("/api/chain?words=cat,cot,dot,кот&steps=2")
    assert "so left out: кот." in unquote(response.headers["X-Ladder-Note"])


def test_only_get_and_head_are_served(client):
    response = client.post("/api/solve?start=cold&goal=warm")
    assert (response.status_code, response.headers["allow"]) == (405, "GET, HEAD")
    paths = ["/", "/static/icon.svg", "/openapi.json", "/api/ping", "/nowhere", "/api/match?pattern=c_t"]
    for path in [*paths, *(f"{route.path}?nonsense" for route in ROUTES)]:
        head, get = client.head(path), client.get(path)
        del head.headers["date"], get.headers["date"]
        assert (head.status_code, head.headers, head.content) == (get.status_code, get.headers, b""), path


def test_a_search_that_gives_up_is_an_answer(client):
    response = client.get("/api/solve?start=charge&goal=comedy&method=genetic&seconds=1e-9")
    assert response.status_code == 200
    assert (response.json()["gave_up"], response.json()["ladders"]) == (True, [])


@pytest.mark.parametrize(
    ("route", "option", "text"), [("match", "pattern", "c*"), ("rack", "letters", "retain??")]
)
def test_a_list_that_is_cut_says_so_and_goes_on(client, english, route, option, text):
    whole = [entry.word for entry in getattr(english, route)(text)]
    for paging, part in [
        ({}, whole[:1000]),
        ({"offset": 1000, "limit": 7}, whole[1000:1007]),
        ({"offset": len(whole)}, []),
    ]:
        response = client.get(f"/api/{route}", params={option: text} | paging)
        assert [entry["word"] for entry in response.json()] == part
        assert response.headers["X-Total-Count"] == str(len(whole))


def test_other_long_lists_are_cut_and_say_so(client, make):
    letters = [chr(0x4E00 + code) for code in range(1100)]
    named = {"dictionary": make([letter * 2 for letter in letters] + letters[:50]).name}
    alphabet = client.get("/api/alphabet", params=named | {"offset": 50})
    assert (len(alphabet.json()), alphabet.headers["X-Total-Count"]) == (1000, "1100")
    for route in ("farthest", "widest"):
        record = client.get(f"/api/{route}", params=named | {"length": 1}).json()
        assert (len(record["pairs"]), record["pair_count"]) == (1000, 50 * 49 // 2)


def test_a_dictionary_says_what_it_can_do(client, make):
    def qualities(**named):
        shown = client.get("/api/show", params=named).json()
        return shown["has_frequencies"], shown["has_blocklist"], shown["is_english"]

    assert qualities() == (True, True, True)
    assert qualities(dictionary=make(["cath", "bath"], language="cy").name) == (False, False, False)
    assert qualities(dictionary=make({"кот": 2, "кит": 1}, language="ru").name) == (True, True, False)
    assert not any(pack["installable"] for pack in client.get("/api/available").json())  # on a shared server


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


def test_with_no_blocklist_family_is_refused_and_a_game_has_a_note(client, make):
    welsh = {"dictionary": make(["cerdd", "cerf", "cerfi"], language="cy").name}
    refused = client.get("/api/solve", params={"start": "cerdd", "goal": "cerf", "family": 1} | welsh)
    assert (refused.status_code, "the language cy" in refused.json()["error"]) == (400, True)
    dueled = client.get("/api/duel", params=welsh)
    assert dueled.json()["note"] == client.get("/api/puzzle", params=welsh).headers["X-Ladder-Note"]
    assert "X-Ladder-Note" not in client.get("/api/puzzle", params={"family": 0} | welsh).headers


def test_all_the_ladders_are_cut_at_the_limit(client, make):
    cube = make(f"{number:07b}".translate({48: "a", 49: "b"}) for number in range(2**7))
    reply = client.get(f"/api/solve?start=aaaaaaa&goal=bbbbbbb&all&dictionary={cube.name}").json()
    assert (reply["count"], len(reply["ladders"])) == (5040, 1000)


@pytest.mark.parametrize("route", ["read", "read?pairs=1", "measure/text", "measure/csv"])
def test_pasted_text_is_never_a_files_name(client, save, route):
    path, _, query = route.partition("?")
    file = save("secret warm\n")
    assert "secret" not in client.get(f"/api/{path}?{query}&text={file}").text


@pytest.mark.parametrize("padding", ["", "\t"])
@pytest.mark.parametrize("row", [0, 5, 9])
def test_a_short_column_of_pasted_words_is_asked_about(client, row, padding):
    words = [f"{letter}ain" for letter in "bcdfglmprv"]
    rows = [word + ("\tbecause" if place == row else padding) for place, word in enumerate(words)]
    text = "\n".join(["Words\tBonus", *rows])
    both = client.get("/api/read", params={"text": text}).json()["choices"][-1]["options"]
    assert set(client.get("/api/read", params={"text": text, **both}).json()["words"]) == {*words, "because"}


@pytest.mark.parametrize(
    "text", ["1.\tcold warm\nfish bird", "1. cold warm   2. fish bird", "Pairs: cold warm\nfish bird"]
)
def test_no_number_or_label_costs_a_pasted_pair(client, text):
    read = client.get("/api/read", params={"text": text, "pairs": True}).json()
    assert read["pairs"] == [["cold", "warm"], ["fish", "bird"]]


def test_the_choices_that_are_offered_give_puzzles_and_the_others_do_not(client):
    offered = client.get("/api/puzzle/choices?related&length=3").json()
    assert offered["length"] == [3, 4, 5]
    for name, values in {"steps": range(2, 11), "grade": ("beginner", "easy", "medium", "hard")}.items():
        works = [
            value for value in values if client.get(f"/api/puzzle?related&length=3&{name}={value}").is_success
        ]
        assert offered[name] == works


def test_a_refusal_of_a_number_is_plain(client):
    assert (
        client.get("/api/puzzle?length=99").json()["error"].endswith("It should be less than or equal to 64.")
    )
