"""coin-game as its users see it. The arguments are the command that runs it."""

import os
import random
import re
import select
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from program import COMMAND, WINDOWS, run

ROOT = Path(__file__).parents[2]
MAX, MIN = 2**63 - 1, -(2**63)


def listed(text, output, *more):
    return run(text, "--layout", "list", "--print", output, *more)


def converse(test, arguments, answers):
    """Each answer must come before the next question is asked."""
    pipes = {name: subprocess.PIPE for name in ["stdin", "stdout", "stderr"]}
    with subprocess.Popen([*COMMAND, *arguments], bufsize=0, **pipes) as program:
        for question, answer in answers.items():
            program.stdin.write(question.encode())
            test.assertTrue(select.select([program.stdout], [], [], 60)[0], arguments)
            test.assertEqual(program.stdout.readline().strip(), answer)


class Output(unittest.TestCase):
    def test_each_print(self):
        for output, expected in {
            "first": "3\n0\n10\n",
            "both": "3 5\n0 0\n10 8\n",
            "margin": "-2\n0\n2\n",
            "winner-score": "5\n0\n10\n",
            "winner": "second\nfirst\nfirst\n",
            "moves": "LLL\n\nLRRL\n",
        }.items():
            self.assertEqual(listed("1 5 2\n[]\n8 1 2 7", output), (0, expected, ""))

    def test_known_rows(self):
        lines = (ROOT / "tests/support/known.tsv").read_text().splitlines()
        known = [line.split() for line in lines if not line.startswith("#")]
        rows = "\n".join(f"[{' '.join(row[2:])}]" for row in known)
        margins = "".join(f"{int(row[0]) - int(row[1])}\n" for row in known)
        self.assertEqual(listed(rows, "margin"), (0, margins, ""))

    def test_game(self):
        self.assertEqual(
            listed("-3 7 2\n[]", "game")[1].splitlines(),
            [
                "  turn  player  end      coin   first  second",
                "     1  first   left       -3      -3       0",
                "     2  second  left        7      -3       7",
                "     3  first   left        2      -1       7",
                "The second player wins, 7 to -1.",
                "  turn  player  end      coin   first  second",
                "The first player wins the draw, 0 to 0.",
            ],
        )

    def test_only_a_total_that_is_printed_can_overflow(self):
        for row, output, expected in [
            ([MAX, MIN], "margin", 2**64 - 1),
            ([MIN, MAX, MIN], "margin", 2 * MIN - MAX),
            ([MAX] * 4, "margin", 0),
            ([10**18 + 5], "margin", 10**18 + 5),
            ([-(10**18)], "margin", -(10**18)),
            ([MIN], "first", MIN),
            ([MAX], "first", MAX),
            ([MAX, MIN] * 500, "margin", 500 * (MAX - MIN)),
            ([0, MIN, 0, MIN], "first", 0),
            ([MIN] * 3, "winner-score", MIN),
            ([MIN] * 3, "winner", "second"),
            ([MIN] * 3, "moves", "LLL"),
        ]:
            self.assertEqual(listed(str(row), output), (0, f"{expected}\n", ""))
        self.assertIn(f"wins, {2 * MAX} to {MAX}.", listed(str([MAX] * 3), "game")[1])
        for row, output in [
            ([MIN] * 3, "first"),
            ([0, MIN] * 2, "both"),
            ([MAX, 0, 1, 0], "first"),
            ([MAX] * 3, "winner-score"),
        ]:
            message = "coin-game: standard input: line 2: a total overflows 64 bits\n"
            self.assertEqual(listed(f"\n{row}", output), (1, "", message))

    def test_methods(self):
        for method in ["sweep", "recursion", "memo", "table"]:
            self.assertEqual(listed("5 1 3 2 4", "both", "--method", method), (0, "8 7\n", ""))
        status, output, message = listed("1 " * 26, "first", "--method", "recursion")
        self.assertEqual((status, output), (1, ""))
        self.assertIn("26 coins, and the limit is 25", message)


class Input(unittest.TestCase):
    def test_counted_layouts_as_people_save_them(self):
        clean = "2\n3\n10 20 30\n1\n100\n"
        for text in [
            clean,
            "\ufeff" + clean.replace("\n", "\r\n"),
            clean.replace("\n", "\r"),
            "2.0\n3.0 10.0 20.0 30.0\n1.0 100.0\n",
            "\n\n2\n\n 3\n10\t +20\n030\n1 \n100",
            "2,,\n3,,\n10,20,30\n,,\n1,,\n100,,\n",
            '"2"\n"3"\n"10"; "20"; "30"\n;1;\n100\n',
        ]:
            self.assertEqual(run(text), (0, "40\n100\n", ""), repr(text))
        self.assertEqual(run("4\n4 5\n1\n3", "--layout", "row"), (0, "8\n", ""))
        self.assertEqual(run("2\n1,000", "--layout", "row"), (0, "1\n", ""))
        self.assertEqual(run("0"), (0, "", ""))
        self.assertEqual(run("1\n0"), (0, "0\n", ""))

    def test_lists(self):
        lines = [
            "10 20 30",
            "10,20,30,",
            "[10, 20, 30],",
            "[ 10 20 30 ]",
            "{10, 20, 30}",
            "10,20, 30",
            "\t10 20 30",
            "  # 1 2 3\n10\t20\t30\t\t",
            "[\r\n\t10,\r\n\t# twenty\r\n\t20,\r\n\t30\r\n]",
            "[10 20\n 30]",
            "[[10, 20, 30]]",
            "010,020,030",
            '"10","20","30","",""',
            "#coins\n#1,2,3\n#\n## 1 ##\n#Coins\n#A,B\n# #REF!\n#!/bin/x\n10 20 30",
        ]
        self.assertEqual(listed("\n\n".join(lines), "first"), (0, "40\n" * len(lines), ""))
        for text in [
            "[[1,2],[3,4]]",
            "[[1 2]\n [3 4]]",
            "[1,2],\n[3,4]",
            "[1,2] [3,4]",
            "1,2\n,,,\n3,4",
            "{{1, 2},\n {3, 4}};",
            "[\n[1,\n2],\n[3,4],]",
        ]:
            self.assertEqual(listed(text, "first"), (0, "2\n4\n", ""), text)
        self.assertEqual(listed("[[], [7]]", "first"), (0, "0\n7\n", ""))

    def test_rows(self):
        for text in ["2\n3 8\n4\n5 9 1 2\n", "# two\n2 3 8\n4 5 9\n# rows\n1 2\n0\n# end"]:
            self.assertEqual(run(text, "--layout", "rows"), (0, "8\n11\n", ""))
        self.assertEqual(run("0", "--layout", "rows"), (0, "", ""))
        status, output, message = run("2 3 8\n0\n1 5", "--layout", "rows")
        self.assertEqual((status, output), (1, "8\n"))
        self.assertIn("line 3: values follow the closing 0", message)

    def test_a_row_in_doubt_is_refused_after_the_rows_before_it(self):
        split = "thousands separator or a decimal comma; write"
        for layout, text, answers, line, cause in [
            ("list", "10\t\t30", "", 1, "empty cell; fill it"),
            ("list", ",0,1\n0,10,20\n1,5,2", "", 1, "starts with an empty cell.*delete the cell"),
            ("list", "\t0\t1\n0\t10\t20", "", 1, "starts with an empty cell"),
            ("list", "1;2\n;3;4\n;5;6", "2", 2, "starts with an empty cell"),
            ("list", '"","0","1"', "", 1, "starts with an empty cell"),
            ("list", "1 500\t2 000\t750", "", 1, split),
            ("list", "750\t1 500", "", 1, split),
            ("list", "[1,500, -2,500]", "", 1, split),
            ("list", "1 000 2 000", "", 1, split),
            ("list", "1,00,000", "", 1, split),
            ("list", "100 000", "", 1, split),
            ("list", "100,050", "", 1, split),
            ("list", "1,234.00", "", 1, split),
            ("list", "{8, 010, 3}", "", 1, split),
            ("list", "[1.e+00 2.e+03]", "", 1, "hides its last digits"),
            ("list", "1,50\n2,05\n3,05", "50", 2, split),
            ("cases", "1 3 5 7 9\n", "", 1, "a count is due at 3.*--layout list"),
            ("cases", "2 1 6\n3 4 9 2\n", "", 1, "must start its line"),
            ("cases", "2\n3 10 20 30 1 100", "40", 2, "must start its line"),
            ("rows", "2\n4\n1 2 3 4\n2\n5 6\n", "4", 3, "must start its line"),
            ("rows", "2 3 8 0", "8", 1, "must start its line"),
            ("cases", "2\n4\n1 5 2\n3\n2 9 4\n", "8", 2, "one too high"),
            ("rows", "1\n7\n\n2\n5\n2\n1,4\n", "7 5", 4, "one too high"),
            # Only the whole input can raise these.
            ("cases", "4\n3 2 9 5\n2\n1 8\n2\n6 4\n0\n", "7 8 6 0", 1, "--layout rows"),
            ("cases", "2\n1 5\n1\n7", "5 7", 1, "--layout rows.*a line of its own"),
            ("list", "5\n10 2 1 4 3\n", "5 14", 1, "--layout row .*brackets"),
            ("list", "\n2\n3,8\n1\n5\n0", "2 8 1 5 0", 2, "--layout rows"),
            ("list", "2\n3\n10 20 30\n1\n100\n", "2 3 40 1 100", 1, "--layout cases"),
            ("list", "2\n0\n2\n1 5", "2 0 2 5", 1, "--layout cases"),
            ("rows", "3\n2\n8 7\n1\n5\n2\n4 1\n", "9 5 4", 1, "--layout cases"),
        ]:
            status, output, message = run(text, "--layout", layout)
            self.assertEqual((status, output.split()), (1, answers.split()), repr(text))
            self.assertRegex(message, f"^coin-game: standard input: line {line}: .*{cause}.*\n$")

    def test_a_line_that_may_start_with_a_spreadsheets_error_is_refused(self):
        lines = ["#REF!", "#N/A #N/A 1", "#N/A No Such Item,1,2", "#NV", "#YOK 1", "#SAKNAS;nan"]
        lines += ["#¡REF!,1", "#AB\t1", "#### -1  +2", "#### #### 1 2", "#### 1.5e+01 2.0"]
        lines += ["#N/A,NaN,1", "#YOK;1;2", "#NV\t1", "#NV -1 2"]
        lines += ["#### 8. 15.", "#### 10e0 2", "#### 250e-1 2", "#### -1.5e-01 2", "#### 1 2,3"]
        lines += ["#### \t1 \t2"]
        for line in lines:
            for layout, start in [("list", "3,4"), ("rows", "2 3 4"), ("cases", "2\n2 3 4")]:
                status, output, message = run(f"{start}\n{line}\n1 7", "--layout", layout)
                self.assertEqual((status, output), (1, "4\n"), line)
                number = len(start.splitlines()) + 1
                self.assertRegex(message, f"line {number}: .*spreadsheet's error; mend")
        self.assertEqual(run("2\n#N/A 8\n1\n5", "--layout", "rows")[:2], (1, ""))
        self.assertEqual(run("1\n#N/A\n7", "--layout", "row")[:2], (1, ""))

    def test_numbered_lines_are_refused_at_the_end(self):
        for text, answers, line in [
            ("0,8,15,3,7\n1,1,5,2\n2,9,1,4\n", "18 6 13", 1),
            ("1 8 15 3 7\n2 1 5 2\n3 9 1 4", "18 7 13", 1),
            ("1,8,15\n2,,\n3,9,1\n", "16 2 4", 1),
            ("0,8,15\n1,,\n2,,\n", "15 1 2", 1),
            ("1 5\n2 5\n3", "5 5 3", 1),
            ("1 2 3\n2 3\n3", "4 3 3", 1),
            ("     1\t8 15\n     2\t1 5\n     3\t9 1\n", "16 6 4", 1),
            ("\ufeff# games\r\n\r\n0.0;7;\r\n1.0;8;\r\n\r\n2.0;9;\r\n3.0;9;\r\n", "7 8 9 9", 3),
        ]:
            status, output, message = listed(text, "first")
            self.assertEqual((status, output.split()), (1, answers.split()), repr(text))
            self.assertRegex(message, f"line {line}: .*count up by one.*; delete the numbers and")

    def test_lines_are_not_numbered_unless_each_sign_of_it_is_there(self):
        for text, answers in {
            "1 5 2\n2 9 4": "3 6",
            "1\n2\n3": "1 2 3",
            "1\n2 1\n3 2 1": "1 2 4",
            "1 5\n2\n7\n4 5": "5 2 7 5",
            "2 5\n3 5\n4 5": "5 5 5",
            "1 5\n2 5\n3 5\n5 5": "5 5 5 5",
            "7 5\n1 5\n2 5\n3 5": "7 5 5 5",
            "[1 2]\n[2 3]\n[3 4]": "2 3 4",
            "1 5\n2 5\n[7 5]\n3 5": "5 5 7 5",
        }.items():
            status, output, message = listed(text, "first")
            self.assertEqual((status, output.split(), message), (0, answers.split(), ""), text)
        self.assertEqual(run("1 5\n2 3 8\n3 1 5 2", "--layout", "rows"), (0, "5\n8\n3\n", ""))

    def test_a_first_value_that_alone_ends_in_a_point_is_refused(self):
        for line in ["1. 8 15 3 7", "12.\t8", " 1. 8, 15, 3", '"1.","8"', "1. 8.0", "1. 8 15."]:
            status, output, message = listed(f"3 4\n{line}", "first")
            self.assertEqual((status, output), (1, "4\n"), line)
            self.assertRegex(message, "line 2: .*ends in a point.*; delete the number")
        for text in ["8. 15. 3. 7.", "8 15 3 7.", "8. 15. 3 7", "8.0 15 3 7", "[8. 15 3 7]", "22."]:
            self.assertEqual(listed(text, "first"), (0, "22\n", ""), text)
        self.assertEqual(run("4. 8 15 3 7", "--layout", "row"), (0, "22\n", ""))

    def test_a_heading_that_starts_with_a_hash_is_refused(self):
        headings = ["#,Coin 1,Coin 2", "#;a;b", "#\tA\tB", "#, a, b", "#,,", "\ufeff#,1,2"]
        for heading in headings:
            for layout in ["list", "row", "rows", "cases"]:
                status, output, message = run(f"{heading}\n1\n1 7", "--layout", layout)
                self.assertEqual((status, output), (1, ""), heading)
                self.assertRegex(
                    message,
                    "line 1: .*heading above row numbers; keep only the coins .no headings, ids",
                )

    def test_comments_are_skipped(self):
        lines = "### Test 1|##########|#I/O 2 rows|#TODO check|#TODO|#CASE 1|### 1 ###|#C1,C2|#注释|### 2026-01-05|#10,20|#--- 1 2|#Coins,a"
        lines += "|### 1 information|### nan 1|### 1 - intro|### 2026-01-05 10:30|#NVIDIA|# N/A"
        lines += "|### 05.01.2026 10:30|#CASE - 1 2|#YOKOHAMA"
        lines += "|### 1. 2nd try|### 1. Intro|### 1,500 coins|#CASE 1 #2"
        lines += '|#### "8" "15"|#### 8 "15"'
        lines += "|#\tmy coins|#\tmy coins, sorted|#,one|# ,a,b|#-a-b"
        for layout, row in {
            "list": "3 4",
            "row": "2 3 4",
            "rows": "2 3 4",
            "cases": "1\n2 3 4",
        }.items():
            text = lines.replace("|", "\n") + "\n" + row
            self.assertEqual(run(text, "--layout", layout), (0, "4\n", ""))

    def test_clean_input_is_in_no_doubt(self):
        texts = ["5\n10 2 1\n7", "1\n7", "2\n[4]\n3 8", "2\n3 8\n2", "5\n1 2\n3 4 5"]
        texts += ["2\n3 8\n0\n1\n5", "2\n2\n3 8", "5 1\n2\n3 8", "1\n[4]\n2\n3 8"]
        for text in texts:
            self.assertEqual(listed(text, "first")[::2], (0, ""), repr(text))
        clean = "1,500|100,200,300|010 100 000|10 05 20|120 005|1 -05|7,0,0|[  1 500  20]|[1,500,\n 2,500]|1; 500;200|[  5,100,200, 25]|[100, -5,200]|5.0,100.0,200.0|[  8. 150.]|382,181.0|5.00,100.00"
        self.assertEqual(listed(clean.replace("|", "\n"), "first")[::2], (0, ""))
        for text in ["1\n2\n10\t\t30", "1\n1\n0", "1\n2\n1 8", "2\n1 5\n1 7", "1\n2\n,1,000"]:
            self.assertEqual(run(text)[::2], (0, ""), repr(text))

    def test_counts_that_fit_the_lines_are_in_no_doubt(self):
        self.assertEqual(run("2\n2 3 8\n3 1 5 2\n"), (0, "8\n3\n", ""))
        self.assertEqual(run("2\n3\n8\n1\n4\n", "--layout", "rows"), (0, "8\n4\n", ""))
        self.assertEqual(run("2\n3 8\n1 5\n", "--layout", "rows"), (0, "8\n5\n", ""))

    def test_a_count_is_not_too_high_unless_each_sign_of_it_is_there(self):
        for text, answers in {
            "2\n4 1 5 2\n3\n2 9 4": "8\n9\n",
            "2\n4\n1 5\n2 3\n2 9 4": "8\n9\n",
            "2\n4\n1 5 2\n3\n2\n9 4": "8\n9\n",
            "2\n1\n3\n2 9 4": "3\n9\n",
            "3\n2\n1\n3\n0\n2 9 4": "3\n0\n9\n",
        }.items():
            self.assertEqual(run(text), (0, answers, ""), repr(text))

    def test_whole_numbers_saved_as_floats(self):
        values = [0, 8, -15, 1000, 123456789, 2**53 - 1, 1 - 2**53]
        words = {
            form % value: value for value in values for form in ["%.1f", "%.18e", '"%+.2f"', "%d."]
        }
        words |= {"-0.0": 0, "1234.000": 1234, "0.000": 0, "1.5E1": 15, "250e-1": 25, "0e-99": 0}
        expected = "".join(f"{value}\n" for value in words.values())
        self.assertEqual(listed("\n".join(words), "first"), (0, expected, ""))

    def test_tokens_across_the_edge_of_the_buffer(self):
        with tempfile.TemporaryDirectory() as folder:
            path, tail = Path(folder, "rows"), f'\r\n{MIN} "12" 345\r\n# 6\r\nx'
            for inside in range(0, len(tail), 3):
                path.write_bytes(("#" * (2**16 - inside) + tail).encode())
                status, output, message = listed("", "both", str(path))
                self.assertEqual((status, output), (1, f"{345 + MIN} 12\n"))
                self.assertIn("line 4: 'x'", message)

    def test_runs_of_values_of_every_length(self):
        generator = random.Random(32)
        for digits in range(1, 20):
            for signs in [[1], [1, -1]]:
                sizes = [10 ** (digits - 1), min(10**digits - 1, MAX)]
                sizes += [generator.randint(*sizes) for _ in range(500)]
                values = [generator.choice(signs) * size for size in sizes]
                text = f"{len(values)}\n" + "".join(f"1 {value}\n" for value in values)
                self.assertEqual(run(text), (0, "".join(f"{value}\n" for value in values), ""))

    def test_a_run_longer_than_the_room_for_it(self):
        self.assertEqual(run("1\n100000\n" + "7 " * 100000), (0, "350000\n", ""))

    def test_a_run_across_the_edge_of_the_buffer(self):
        with tempfile.TemporaryDirectory() as folder:
            path, tail = Path(folder, "rows"), "\n1\n4 5 123456789012 -70 1000\n"
            for inside in range(len(tail)):
                path.write_bytes(("#" * (2**16 - inside) + tail).encode())
                self.assertEqual(run("", str(path)), (0, "123456790012\n", ""))

    def test_a_run_takes_no_other_byte_for_a_digit(self):
        for digits in [0, 1, 7, 8, 9]:
            for other in b"/:\xb0\xb9\xba\xff":
                word = b"1" * digits + bytes([other]) + b"1"
                status, output, message = run(b"1\n3 1 " + word + b" 1\n")
                self.assertEqual((status, output), (1, ""), word)
                self.assertIn("not a whole number", message)

    def test_refusals_name_the_line_and_the_cause(self):
        for layout, text, line, cause in [
            ("cases", "1\n2\n1 two", 3, "'two' is not a whole number"),
            ("cases", "1\r\n\r\n2\r1 2.5", 4, "'2.5' has a decimal point"),
            ("cases", "2\n3\n1 2", 2, "fewer values than announced: 2 of 3.*--layout"),
            ("cases", "1\n3\n1 2 3\n4", 4, "more values than announced.*--layout"),
            ("cases", "0 1", 1, "more values"),
            ("cases", "\n2", 2, "fewer rows than announced: 0 of 2.*--layout"),
            ("cases", "-1", 1, "-1 is negative"),
            ("cases", "1\n-3", 2, "-3 is negative"),
            ("cases", "[1, 2]", 1, "--layout list"),
            ("cases", "", 1, "empty"),
            ("row", f"{10**18}\n1 2 3", 1, "fewer values than announced: 3 of"),
            ("row", "1\n2\n3 4", 3, "more values"),
            ("row", "4\n1 2 3,4\n", 2, r"mixes separators \(spaces and commas"),
            ("row", "4\n1,2 3 4\n", 2, r"mixes separators \(commas and spaces"),
            ("row", "3\n1 - 2\n", 2, "'-' is not"),
            ("row", f"2\n1 {MAX + 1}\n", 2, "outside the range"),
            ("row", f"2\n1 {2**64 + 1}\n", 2, "outside the range"),
            ("row", "1 1e3", 1, "exponent"),
            ("row", f"1 {MAX + 1}", 1, "outside the range"),
            ("row", f"1 {2**64 + 1}\n", 1, "outside the range"),
            ("row", f"1 {MAX + 1}\n", 1, "outside the range"),
            ("row", f"1 {MIN - 1}", 1, "outside the range"),
            ("row", "1 " + "0" * 65, 1, "too long"),
            ("list", "\ufeff \n,\n", 1, "empty"),
            ("list", "1, ,2", 1, "empty cell"),
            ("list", '"1","","2"', 1, "empty cell"),
            ("list", '1 "" 2', 1, "empty cell"),
            ("cases", "5\n10 2 1 4 3", 2, "fewer values.*--layout row "),
            ("cases", "10 20 30", 1, "a count is due.*--layout list"),
            ("list", "\n,left,right\n1,2,3", 2, "'left'.*keep only the coins .no headings, ids"),
            ("list", "1.000 2.000", 1, "thousands"),
            ("list", "1.000.000", 1, "thousands"),
            ("list", "1.23457E+11 5", 1, "rounded"),
            ("list", "1e" + "9" * 30, 1, "rounded"),
            ("list", "9007199254740992.0 5", 1, "rounded"),
            ("list", "-9.007199254740993000e+15", 1, "rounded"),
            *[
                ("list", word, 1, "not a whole number")
                for word in ["8.5", "8.00000000000000000001", "1e-" + "9" * 30, "1e", "e1", "nan"]
            ],
            ("list", "1,#N/A", 1, "spreadsheet"),
            ("list", "1,500 2,000", 1, r"mixes separators \(commas and spaces\)"),
            ("list", "1,5;2,5", 1, r"mixes separators \(commas and semicolons\)"),
            ("list", "[1,2\n3,4]", 2, "mixes separators"),
            ("list", "[1,\n,2]", 2, "empty cell"),
            ("list", '"1,500","2"', 1, "thousands separator"),
            ("list", "1'500", 1, "thousands separator"),
            ("list", "\u22125 3", 1, "Unicode minus"),
            ("list", "10\u00a020", 1, "no-break space"),
            ("list", "[1 2 ... 9]", 1, "left out"),
            ("list", "1 2 # three", 1, "a line of its own"),
            ("list", "# nothing else", 1, "empty"),
            ("rows", "2 1", 1, "fewer values"),
            ("list", '"15', 1, "not a whole number"),
            ("list", "1 - 2", 1, "'-' is not"),
            ("list", "1-2", 1, "'1-2' is not"),
            ("list", "0x10", 1, "not a whole number"),
            ("list", "(500)", 1, "not a whole number"),
            ("list", '{"0": 8, "1": 15}', 1, "not a whole number"),
            ("list", "\x1b[2J", 1, r"'\\x1B' is not"),
            ("list", "\uff11", 1, "not a whole number"),
            ("list", "\n[1,\n2\n", 2, "never closed"),
            ("list", "1, 2]", 1, "brackets"),
            ("list", "1 [2]", 1, "brackets"),
            ("list", "[1, [2]]", 1, "brackets"),
            ("list", "[[[1]]]", 1, "nest only once"),
            *[("cases", "1 1 1".encode(f"utf-16{kind}"), 1, "UTF-16") for kind in ["", "le", "be"]],
        ]:
            status, output, message = run(text, "--layout", layout)
            self.assertEqual((status, output), (1, ""), repr(text))
            self.assertRegex(message, f"^coin-game: standard input: line {line}: .*{cause}.*\n$")

    def test_whole_rows_before_a_fault_are_printed(self):
        self.assertEqual(run("2\n1\n7\n2\n8 x")[:2], (1, "7\n"))
        self.assertEqual(listed("[[7], 8]", "first")[:2], (1, "7\n"))
        self.assertEqual(listed("[7] 8", "first")[:2], (1, "7\n"))


class Files(unittest.TestCase):
    def test_reading(self):
        with tempfile.TemporaryDirectory() as folder:
            path = os.path.join(folder, "my rows.txt")
            self.assertRegex(run("", path)[2], "my rows.txt: cannot open: No such file")
            self.assertRegex(
                run("", folder)[2],
                "cannot open" if WINDOWS else "line 1: cannot read: Is a directory",
            )
            Path(path).write_text("2\n1\n7\nx")
            message = (
                f"coin-game: {path}: line 4: 'x' is not a whole number; if it is a typo, mend it; "
                "otherwise keep only the coins (no headings, ids, counts, totals or other numbers), "
                "give each game its own line, and use --layout list\n"
            )
            self.assertEqual(run("", path), (1, "7\n", message))
        self.assertEqual(run("1\n1 7", "-"), (0, "7\n", ""))

    @unittest.skipUnless(os.path.exists("/dev/full"), "this system has no /dev/full")
    def test_a_full_disk(self):
        with open("/dev/full", "wb") as full:
            for text, argument in [("1\n1 7", "-"), ("9000" + "\n1 7" * 9000, "-"), ("", "--help")]:
                status, _, message = run(text, argument, stdout=full)
                self.assertEqual(status, 1)
                self.assertIn("cannot write to standard output: No space left", message)


class Pipes(unittest.TestCase):
    def test_a_conversation(self):
        for layout, questions in {
            "cases": ["2\n2 3 8\n", "1 5\n"],
            "row": ["2 3 8 "],
            "rows": ["2\r\n3 8\r", "\n1 5\n"],
            "list": ["[[3, 8]", ", [5]"],
        }.items():
            converse(self, ["--layout", layout], dict(zip(questions, [b"8", b"5"])))


class Explaining(unittest.TestCase):
    def test_play(self):
        for line, output, expected in [
            ("L", "both", "15 18"),
            ("r", "both", "22 11"),
            ("", "both", "22 11"),
            ("rR", "both", "22 11"),
            ("LR", "both", "23 10"),
            ("L", "winner", "second"),
            ("l", "moves", "LLRL"),
            ("LLRR", "moves", "LLRR"),
            ("", "losses", ""),
            ("LLRL", "losses", "7 0 0 0"),
            ("LRR", "losses", "7 8 12"),
        ]:
            self.assertEqual(listed("8 15 3 7", output, "--play", line), (0, expected + "\n", ""))
        self.assertEqual(listed(str([MAX, 0, MAX]), "margin", "--play", "L")[1], "0\n")
        self.assertEqual(listed(str([MAX] * 5), "margin", "--play", "L")[1], f"{MAX}\n")
        self.assertIn("a loss overflows", listed(str([MIN, MAX]), "losses", "--play", "L")[2])
        status, output, message = listed("1 2\n3", "first", "--play", "LL")
        self.assertEqual((status, output), (1, "1\n"))
        self.assertIn("line 2: --play has more moves than the row has coins", message)

    def test_a_played_game_shows_its_losses(self):
        self.assertEqual(
            listed("1 5", "game", "--play", "L")[1].splitlines(),
            [
                "  turn  player  end      coin   first  second    loss",
                "     1  first   left        1       1       0       4",
                "     2  second  left        5       1       5       0",
                "The second player wins, 5 to 1.",
            ],
        )

    def test_circle(self):
        self.assertEqual(listed("1 100 1\n7", "both", "--circle"), (0, "101 1\n7 0\n", ""))
        self.assertEqual(listed("2 1 100\n7", "moves", "--circle")[1], "3 LL\n1\n")
        self.assertEqual(
            listed("2 9 1", "game", "--circle")[1].splitlines(),
            [
                "Coin 2 of the circle opens.",
                "  turn  player  end      coin   first  second",
                "     1  first   opens       9       9       0",
                "     2  second  right       2       9       2",
                "     3  first   left        1      10       2",
                "The first player wins, 10 to 2.",
            ],
        )
        self.assertIn("at least one coin", listed("[]", "first", "--circle")[2])

    def test_table(self):
        self.assertEqual(
            listed("8 15 -3", "table")[1].splitlines()[1:],
            [
                "   |   8  15  -3",
                "---+------------",
                " 8 |   8  15   5",
                "15 |      15  15",
                "-3 |          -3",
            ],
        )
        self.assertIn(str(2 * MIN), listed(str([MIN] * 3), "table")[1])
        self.assertLessEqual(max(map(len, listed("9 " * 18, "table")[1].splitlines())), 80)
        status, output, message = listed("9 " * 19, "table")
        self.assertEqual((status, output), (1, ""))
        self.assertIn("the limit is 18", message)


class Replay(unittest.TestCase):
    ROWS = "8 15 3 7\n[]\n1 5\n"

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.rows, self.games = (Path(folder.name, name) for name in ["input", "answer"])
        self.rows.write_text(self.ROWS)

    def replay(self, games, output="losses"):
        return listed(games, output, "--replay", "-", str(self.rows))

    def test_games_as_people_save_them(self):
        for games in ["LLRL\nLR\n", "\ufeffllrl\r\nLr", "\n \t\rL L\tR L \r\r\n\n\tLR\n \n"]:
            self.assertEqual(self.replay(games), (0, "7 0 0 0\n\n4 0\n", ""), repr(games))

    def test_each_print_is_that_of_play(self):
        self.games.write_text("LRRR\nRL")
        for output in ["first", "both", "margin", "winner-score", "winner", "moves", "game"]:
            games = zip(self.ROWS.splitlines(), ["LRRR", "", "RL"])
            expected = "".join(listed(row, output, "--play", line)[1] for row, line in games)
            replayed = listed(self.ROWS, output, "--replay", str(self.games))
            self.assertEqual(replayed, (0, expected, ""))

    def test_printed_moves_lose_nothing(self):
        self.assertEqual(self.replay(listed(self.ROWS, "moves")[1]), (0, "0 0 0 0\n\n0 0\n", ""))

    def test_refusals_name_the_line_and_the_cause(self):
        for games, answers, line, cause in [
            ("LLRL\r\n\r\nLX", "15 0", 3, "'X' is neither L nor R, at turn 2"),
            ("L\x1b", "", 1, r"'\\x1B' is neither"),
            ("LLRL\rL\nR", "15 0", 2, "too short: 1 move for the 2 coins .* line 3 of .*input"),
            ("LLRLLR", "", 1, "too long: more moves than the 4 coins .* line 1 of"),
            ("LLRL\n", "15 0", 2, "too few lines: .* line 3 of"),
            ("", "", 1, "too few lines"),
            ("LLRL\nLR\n\nL", "15 0 1", 4, "too many lines"),
            *[("LLRL".encode(f"utf-16{kind}"), "", 1, "UTF-16") for kind in ["", "le", "be"]],
        ]:
            status, output, message = self.replay(games, "first")
            self.assertEqual((status, output.split()), (1, answers.split()), repr(games))
            self.assertRegex(message, f"^coin-game: standard input: line {line}: .*{cause}.*\n$")
        self.rows.write_text("7")
        self.assertIn("more moves than the 1 coin of", self.replay("LL")[2])
        self.assertIn("answer: cannot open", run("1\n1 7", "--replay", str(self.games))[2])

    def test_a_conversation(self):
        self.rows.write_text("2 3 8\n1 5\n")
        arguments = ["--layout", "rows", "--replay", "-", self.rows]
        converse(self, arguments, {"LL\r": b"3", "\nR\n": b"5"})


@unittest.skipIf(WINDOWS, "the manual's commands are for a Unix shell")
class Recipes(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        (self.folder / "input").write_text("2\n4\n8 15 3 7\n2\n1 5\n")

    def follow(self, start, program=COMMAND):
        """Runs the manual's command that starts so."""
        manual = (ROOT / "cli/coin-game.1").read_text().replace("\\-", "-")
        recipe = re.search(rf"^\$ ({start}.*)", manual, re.MULTILINE)[1]
        command = ["sh", "-c", recipe.replace("coin-game", '"$@"'), "sh", *program]
        return subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=False)

    def test_the_checker(self):
        for games, status in {"RLLL\nRL": 0, "RRRR\nRR": 0, "RLLL\nLL": 1, "RLLL\nR": 1}.items():
            (self.folder / "answer").write_text(games)
            self.assertEqual(self.follow("losses=").returncode, status, games)

    def test_the_checker_fails_on_input_in_doubt(self):
        (self.folder / "input").write_text("2\n1 5\n1\n7\n")
        (self.folder / "answer").write_text("L\nL")
        self.assertEqual(self.follow("losses=").returncode, 1)

    def test_the_checker_fails_on_any_end_but_a_clean_one(self):
        for end in ["kill -KILL $$", "echo 0 0; kill -TERM $$", "echo 0 0; exit 124"]:
            self.assertNotEqual(self.follow("losses=", ["sh", "-c", end]).returncode, 0, end)

    def test_a_short_game_does_not_stop_the_grading_of_a_class(self):
        (self.folder / "class").mkdir()
        (self.folder / "class/a 1").write_text("RL\nRL")
        (self.folder / "class/b 2").write_text("LLRL\nRL")
        done = self.follow("for file")
        self.assertEqual(done.stdout, "class/a 1\nclass/b 2\n7 0 0 0\n0 0\n")
        self.assertRegex(done.stderr, "class/a 1: .*too short")


class CommandLine(unittest.TestCase):
    def test_mistakes(self):
        for arguments in [
            "--nope",
            "--print",
            "--p both",
            "--layout columns",
            "--method=",
            "a b",
            "--play LX",
            "--print losses",
            "--circle --play L",
            "--circle --method memo",
            "--circle --print table",
            "--play L --print table",
            "--replay -",
            "--replay games --play L",
            "--replay games --circle",
            "--replay games --print table",
        ]:
            status, output, message = run("", *arguments.split())
            self.assertEqual((status, output), (2, ""))
            self.assertIn("--help", message)

    def test_options_may_be_shortened(self):
        self.assertEqual(run("1 5", "--l", "list", "--pr", "both", "--m=memo"), (0, "5 1\n", ""))

    def test_the_help_fits_one_screen(self):
        lines = run("", "--help")[1].splitlines()
        self.assertTrue(len(lines) < 24 and max(map(len, lines)) < 80)

    def test_version(self):
        version = re.search('^version = "(.*)"', (ROOT / "Cargo.toml").read_text(), re.MULTILINE)[1]
        self.assertEqual(run("", "--version"), (0, f"coin-game {version}\n", ""))

    def test_the_examples_in_the_help_run(self):
        examples = re.findall(r"printf '(.*)' \| coin-game(.*)", run("", "--help")[1])
        outputs = [run(text.replace("\\n", "\n"), *rest.split())[1] for text, rest in examples]
        self.assertEqual(outputs, ["40\n100\n", "8\n", "8\n3\n", "40\n3\n"])

    def test_the_manual_lists_what_the_help_does(self):
        manual = (ROOT / "cli/coin-game.1").read_text().replace("\\-", "-")
        options = manual.split(".SH OPTIONS")[1].split(".SH")[0]
        in_manual = re.findall(r"^\.(?:SS|TP.*\n\.B) (\S+)", options, re.MULTILINE)
        in_help = re.findall(
            r"(?:^(?=--)|(?<=^.{9}))([a-z-]+)(?= )",
            run("", "--help")[1].split("\n\n")[1],
            re.MULTILINE,
        )
        self.assertEqual(in_manual, in_help)
        self.assertIn("winner-score", in_help)


unittest.main(argv=sys.argv[:1])
