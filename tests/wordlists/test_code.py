"""Lists in source code."""

import pytest

WORDS = ["cat", "null", "café", "hen", "owl", "yak", "emu"]
LIST = '"cat", "null", "caf\\u00e9", /* birds, "too" */ "hen",\n  "owl", "yak", "emu"'
PROGRAMS = {
    "a.rs": "pub const WORDS: [&'static str; 7] = [LIST];\nfn first<'a>() -> &'a str { WORDS[0] }",
    "b.rs": "static WORDS: phf::Set<&str> = phf_set! {LIST};",
    "c.rs": 'fn words() -> Vec<&\'static str> {\n  vec![LIST]\n}\nfn main() { println!("{} words", 7); }',
    "a.cs": "using System;\nnamespace Game {\n  class Words { static readonly string[] All = {LIST}; }\n}",
    "b.cs": "class W {\n  HashSet<string> All { get; } = new HashSet<string>(StringComparer.Ordinal)\n{LIST};\n}",
    "a.java": '@SuppressWarnings("unused")\nclass W {\n  Set<String> all = new HashSet<>(Arrays.asList(LIST));\n'
    '  void greet() { System.out.println("hello"); }\n}',
    "b.java": "class W { static final List<String> ALL = List.of(LIST); }",
    "a.go": 'package words\n\nimport (\n\t"fmt"\n\t"os"\n)\n\nvar All = []string{LIST}\n',
    "a.ts": "type Mode = 'easy' | 'hard'\nexport const ALL: ReadonlySet<string> = new Set<string>([LIST]);",
    "a.js": "const fs = require('fs');\nconst ALL = [LIST];\n"
    "const KEYS = ['q', 'w', 'e', 'r', 't', 'y'];\n"
    "function check(w) { if (!/^[a-z'\"]+$/.test(w)) throw new Error(`bad ${w} word`); }",
    "a.kt": "val all = setOf(LIST)",
    "a.c": "#include <stdio.h>\nstatic const char *all[] = {LIST, NULL};",
}


@pytest.mark.parametrize("is_named", [True, False], ids=["named", "unnamed"])
@pytest.mark.parametrize("name", PROGRAMS)
def test_each_language_gives_the_same_words(read, name, is_named):
    words = LIST.replace("u00e9", "u{e9}") if name.endswith(".rs") else LIST
    found = read(PROGRAMS[name].replace("LIST", words), name if is_named else "list.txt")
    assert list(found.frequencies.items()) == [(word, None) for word in WORDS]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.go", 'var all = map[string]struct{}{"cat": {}, "hen": {}}'),
        ("a.go", 'var all = map[string]bool{"cat": true, "hen": true}'),
        ("a.go", 'var (\n  pets = []string{"cat"}\n  birds = [1]string{"hen"}\n)'),
        ("a.go", 'var all = map[int][]string{3: []string{"cat", "hen"}}'),
        ("a.kt", 'object Words {\n  val pets = setOf("cat", "cat")\n  val birds = setOf("hen", "hen")\n}'),
        ("a.js", 'const all = ["cat", "hen"];\nfunction paint(tile) { tile.classList.add("green"); }'),
        ("a.go", "var all = strings.Fields(`\ncat\nhen\n`)"),
        ("a.rs", 'let all = vec![String::from("cat"), "hen".to_string()];'),
        ("a.py", '"""It is a list."""\nALL = """\ncat\nhen\n""".split()'),
        ("a.js", 'const all = ("cat," + "hen").split(",");'),
        ("a.txt", 'ALL = ("cat "\n       "hen").split()'),
        ("a.txt", "ALL = ['cat', #don't\n 'hen']"),
        ("a.txt", 'const ALL: [&[u8]; 2] = [b"cat", b"hen"];'),
        ("a.java", 'class W { void fill() { all.add("cat"); all.add("hen"); } }'),
        ("a.sql", "CREATE TABLE w (word text);\nINSERT INTO w (\"word\") VALUES ('cat'), ('hen');"),
        ("a.js", "[{word: 'cat', def: 'a pet', tags: ['noun']}, {word: 'hen', def: 'a bird', tags: []}]"),
        ("a.rb", "ALL = %w[cat hen].freeze"),
        ("a.txt", "ALL = %w(\n  cat\n  hen\n)"),
        (
            "a.py",
            'class W:\n    """'
            + " ".join(a + b for a in "abcdefghi" for b in "jklmnopqr")
            + '"""\n    ALL = ["cat", "hen"]',
        ),
        ("a.js", "const all = [...others, 'cat', 'hen'];"),
    ],
)
def test_other_ways_to_write_a_set(read, name, content):
    assert read(content, name).frequencies == {"cat": None, "hen": None}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.rs", 'static ALL: [(&str, u32); 2] = [("cold", 1_900), ("warm", 75u32)];'),
        ("a.go", 'var all = map[string]int{"cold": 1900, "warm": 75}'),
        ("a.ts", "export const all: Record<string, number> = {cold: 1900, warm: 75};"),
        ("a.cs", 'var all = new Dictionary<string, int> {\n["cold"] = 1900,\n["warm"] = 75 };'),
        (
            "a.java",
            'Map<String, Integer> all = Map.ofEntries(Map.entry("cold", 1900), Map.entry("warm", 75));',
        ),
        ("a.txt", "('cold', 1900)\n('warm', 75)\n"),
        ("a.txt", "INSERT INTO w VALUES('cold',1900);\nINSERT INTO w VALUES('warm',75);"),
        ("a.php", "<?php\n$all = ['cold' => 1900, 'warm' => 75];"),
    ],
)
def test_literals_with_counts(read, name, content):
    assert read(content, name).frequencies == {"cold": 1900, "warm": 75}


def test_keywords_may_be_keys(read):
    assert read("const f = {if: -1, to: 8, for: 5, fun: 3};").frequencies == {
        "if": None,
        "to": 8,
        "for": 5,
        "fun": 3,
    }


def test_escaped_surrogates_are_one_letter(read):
    assert list(read("const all = ['\\ud840\\udc00', 'cat'];").frequencies) == ["𠀀", "cat"]


def test_a_long_string_of_words_is_a_list(read, many):
    assert list(read(f'const RAW = "{" ".join(many)}";\nexport default RAW.split(" ");').frequencies) == many


def test_a_short_list_beside_code_is_asked_about_and_can_be_chosen(read, choices):
    program = PROGRAMS["a.js"].replace("LIST", LIST)
    program += "\nconst TINTS = ['green', 'grey'];\nconst state = {row: 0, won: false};"
    found = choices(program, "a.js")
    assert next(iter(found)) == ("member", "ALL")
    assert list(found["member", "ALL"]) == WORDS
    assert list(read(program, member="TINTS").frequencies) == ["green", "grey"]


@pytest.mark.parametrize("comparison", ["==", "===", "!=", "!=="])
def test_a_comparison_is_no_list(read, comparison):
    program = f'const ALL = [{LIST}];\nfunction check(w) {{ if (typeof w {comparison} "string") stop(); }}'
    assert list(read(program, "a.js").frequencies) == WORDS


def test_a_file_of_lists_alone_is_read_whole(read, many):
    assert list(read(f"EASY = ['cat']\nHARD = {many}\n", "lists.py").frequencies) == ["cat", *many]


def test_a_plain_list_may_be_named_like_code(read):
    assert list(read("kočka\npes\n", "words.cs").frequencies) == ["kočka", "pes"]


def test_lists_in_cells_do_not_make_a_table_code(read):
    assert list(read("word,tags\ncat,\"['pet', 'small']\"\nhen,\"['bird']\"\n").frequencies) == ["cat", "hen"]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("a.c", r'"\xc3\xa9" "cole", "\303\251t\303\251"'),
        ("a.txt", r'"\xc3\xa9cole", "\303\251t\xC3\xA9"'),
        ("a.js", r'"\xe9cole", "\u00e9t\xe9"'),
    ],
)
def test_escaped_bytes(read, name, words):
    assert list(read(f"const char *all[] = {{{words}}};", name).frequencies) == ["école", "été"]


def test_escaped_bytes_of_a_code_page_are_a_question(choices):
    words = ("".join(f"\\x{byte:x}" for byte in word.encode("cp1251")) for word in ("муха", "слон", "дорога"))
    found = choices('const char *all[] = {"' + '", "'.join(words) + '"};', "a.h")
    assert ["муха", "слон", "дорога"] in map(list, found.values())


@pytest.mark.parametrize(
    ("name", "program"),
    [
        ("a.js", 'const all = ["cat", "hen", "owl"];\nall.push(\n  "yak", "emu"\n);\nall.push("eel");'),
        (
            "a.py",
            'all = ["cat", "hen", "owl"]\nall.extend(["yak", "emu"])\nall.append("eel")\nlog.append("done")',
        ),
    ],
)
def test_words_that_are_put_in_a_list_later_are_its_own(read, name, program):
    assert list(read(program, name).frequencies) == ["cat", "hen", "owl", "yak", "emu", "eel"]


@pytest.mark.parametrize("name", ["EASY", "ANIMALS"])
def test_a_program_s_short_list_that_may_be_words_is_asked_about(choices, name):
    hard = ["cat", "hen", "owl", "yak", "emu", "eel", "ant", "bee", "cod", "doe"]
    found = choices(
        f"const HARD = {hard};\nconst {name} = ['dog', 'fox'];\nfunction play() {{ go(); }}", "a.js"
    )
    assert list(found["member", "HARD"]) == hard
    assert list(found["member", f"HARD,{name}"]) == [*hard, "dog", "fox"]
