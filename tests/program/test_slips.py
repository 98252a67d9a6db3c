"""A valid file is answered rightly. With one slip in it, it is answered rightly or refused.

The slips that are left out are those that coin-game.1 lists under "What is not noticed".
A file's lines are lists of cells here, until `as_text` writes them.
"""

import random
import re
import sys
import unittest
from typing import NamedTuple

from program import run

COUNTED = ["cases", "row", "rows"]
COIN_RANGES = [(0, 2), (1, 3), (1, 3), (1, 9), (-5, 5), (1, 1000), (-(10**17), 10**17)]
GAPS = [" ", " ", "  ", "\t", ",", ", ", ";"]
COMMENTS = ["# 2 3", "#coins", "### Test 1", "#CASE 2", "########", "### 1 information"]
ERRORS = [
    *["#N/A", "#N/A No Such Item", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "Err:502"],
    *["#NV", "#YOK", "#N/D", "#¡REF!", "#Н/Д", "####"],
]


class File(NamedTuple):
    layout: str
    rows: list
    lines: list
    gap: str
    comments: dict  # by the line that each stands before


def wrapped(cells, width):
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def counted_lines(layout, rows, count_alone=True, width=sys.maxsize):
    lines = [[len(rows)]] if layout == "cases" else []
    for row in rows:
        first, *more = wrapped(row, width) or [[]]
        if count_alone and first:
            lines += [[len(row)], first, *more]
        else:
            lines += [[len(row), *first], *more]
    return lines


def random_file(generator):
    layout = generator.choice(["cases", "cases", "row", "rows", "list"])
    coins = generator.choice(COIN_RANGES)
    lengths = [1, 2, 2, 3, 3, 4, 5, 8] + [0] * (layout == "cases")
    rows = [
        [generator.randint(*coins) for _ in range(generator.choice(lengths))]
        for _ in range(1 if layout == "row" else generator.randint(1, 4))
    ]
    lines = rows
    if layout != "list":
        width = generator.choice([1, 2, 3, 99, 99, 99])
        lines = counted_lines(layout, rows, generator.random() < 0.7, width)
    if layout == "rows" and generator.random() < 0.3:
        lines.append([0])
    comments = {
        n: generator.choice(COMMENTS) for n in range(len(lines)) if generator.random() < 0.1
    }
    return File(layout, rows, lines, generator.choice(GAPS), comments)


def as_text(file, lines):
    text = ""
    for number, line in enumerate(lines):
        if number in file.comments:
            text += file.comments[number] + "\n"
        text += file.gap.join(map(str, line)) + "\n"
    return text


def with_cell(lines, number, place, cell):
    line = [*lines[number][:place], cell, *lines[number][place + 1 :]]
    return [*lines[:number], line, *lines[number + 1 :]]


def totals(row):
    if not row:
        return 0, 0
    after_left, after_right = totals(row[1:]), totals(row[:-1])
    return max((row[0] + after_left[1], after_left[0]), (row[-1] + after_right[1], after_right[0]))


def answers(rows):
    return "".join("{} {}\n".format(*totals(row)) for row in rows)


def split_by_counts(lines):
    """The lines of each count and its row, or None if the counts do not fit the lines."""
    groups, cells_due = [], 0
    for line in lines:
        if cells_due == 0:
            groups.append([])
            cells_due = 1 + line[0]
        groups[-1].append(line)
        cells_due -= len(line)
        if cells_due < 0:
            return None
    return groups if cells_due == 0 else None


def reading(lines, layout):
    """The rows that these lines hold in that layout, or None if they do not fit it."""
    if layout == "list":
        return lines
    groups = split_by_counts(lines[1:] if layout == "cases" else lines)
    if groups is None:
        return None
    rows = [[cell for line in group for cell in line][1:] for group in groups]
    if layout == "rows" and rows[-1] == []:
        rows.pop()
    fits = {"cases": lines[0] == [len(rows)], "row": len(rows) == 1, "rows": [] not in rows}
    return rows if fits[layout] else None


def takes_turns(lines, layout):
    """Whether in that layout each count and each row has one line, and some row has several coins."""
    rows = reading(lines, layout)
    if rows is None or all(len(row) < 2 for row in rows):
        return False
    return lines in [counted_lines(layout, rows) + closing for closing in [[], [[0]]]]


def is_in_doubt(file):
    """Whether the lines take turns as another layout has them."""
    rivals = {"cases": ["rows"], "row": [], "rows": ["cases"], "list": ["rows", "cases"]}
    return any(takes_turns(file.lines, rival) for rival in rivals[file.layout])


def seems_numbered(file):
    """Whether it is a list of three or more rows, the first of several coins, that count up."""
    if file.layout != "list" or len(file.rows) < 3 or len(file.rows[0]) < 2:
        return False
    firsts = [row[0] for row in file.rows]
    return any(firsts == list(range(start, start + len(firsts))) for start in [0, 1])


def numbered(rows, start, form="{}"):
    return [[form.format(number), *row] for number, row in enumerate(rows, start)]


def counts(file):
    """The line of each count, and whether its row or the next has a coin or a 0 alone on a line."""
    number = int(file.layout == "cases")
    if number:
        yield 0, False
    groups = split_by_counts(file.lines[number:])
    has_lone_value = [group == [[0]] or 1 in map(len, group[1:]) for group in groups]
    for index, group in enumerate(groups):
        yield number, any(has_lone_value[index : index + 2])
        number += len(group)


class Slips(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        generator = random.Random(35)
        cls.files = [random_file(generator) for _ in range(500)]
        cls.counted = [file for file in cls.files if file.layout != "list"]

    def expect_right_or_refused(self, file, lines, layout):
        text = as_text(file, lines)
        status, output, message = run(text, "--layout", layout, "--print", "both")
        if status != 1:
            self.assertEqual((status, output), (0, answers(file.rows)), (layout, text))
        return message

    def test_no_slip(self):
        for file in self.files:
            message = self.expect_right_or_refused(file, file.lines, file.layout)
            if is_in_doubt(file):
                self.assertIn("take turns", message, file)
            elif seems_numbered(file):
                self.assertIn("count up by one", message, file)
            else:
                self.assertEqual(message, "", file)

    def test_rows_in_brackets(self):
        for file in self.files[:100]:
            for opening, closing in ["[]", "{}"]:
                lines = [line for row in file.rows for line in [[opening], row, [closing]]]
                self.assertEqual(self.expect_right_or_refused(file, lines, "list"), "")

    def test_a_spreadsheets_error(self):
        generator = random.Random(1)
        for file in self.files * 3:
            number = generator.randrange(len(file.lines))
            line, error = file.lines[number], generator.choice(ERRORS)
            # Only at the start of a line can an error pass for a comment.
            place = generator.choice([0, 0, generator.randrange(len(line))])
            few_follow = len(line) == 1 or (len(line) == 2 and not file.gap.strip(" "))
            if error == "####" and place == 0 and few_follow:
                continue
            lines = with_cell(file.lines, number, place, error)
            self.assertIn(": line ", self.expect_right_or_refused(file, lines, file.layout), lines)

    def test_row_numbers(self):
        for file in [file for file in self.files[:200] if all(file.rows)]:
            slips = [numbered(file.rows, 7, "{}.")]
            if len(file.rows) >= 3:
                slips += [numbered(file.rows, 0), numbered(file.rows, 1)]
                slips.append(numbered([file.rows[0], [], *file.rows[1:]], 1))
            if file.gap.strip(" "):  # with spaces, this heading is a comment
                slips.append([["#", "Coin 1", "Coin 2"], *numbered(file.rows, 7)])
            for lines in slips:
                message = self.expect_right_or_refused(file, lines, "list")
                self.assertRegex(
                    message, "delete the number|keep only the coins .no headings, ids", lines
                )

    def test_a_count_that_is_one_off(self):
        for file in self.counted:
            for number, near_lone_value in counts(file):
                for step in [-1, 1]:
                    lines = with_cell(file.lines, number, 0, file.lines[number][0] + step)
                    if not near_lone_value or reading(lines, file.layout) is None:
                        self.expect_right_or_refused(file, lines, file.layout)

    def test_another_layout(self):
        for file in self.counted:
            for layout in [*COUNTED, "list"]:
                if takes_turns(file.lines, file.layout) or reading(file.lines, layout) is None:
                    message = self.expect_right_or_refused(file, file.lines, layout)
                    named = re.findall(r"--layout (\w+)", message)
                    if len(named) == 1 and not is_in_doubt(file):
                        self.assertEqual(self.expect_right_or_refused(file, file.lines, *named), "")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
