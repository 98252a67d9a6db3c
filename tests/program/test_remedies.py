"""Each remedy that a message gives is applied to the input that raised it, and the answer checked."""

import re
import sys
import unittest

from program import run

# How a message may name each layout. The group is the layout to choose.
DESCRIPTIONS = {
    "cases": "--layout (cases) if the (?:file starts with its number|number of rows comes first)",
    "row": "--layout (rows?) if (?:each row starts with its|the file starts with its row's) length",
    "rows": "--layout (rows) if (?:each row starts with its|the file starts with a row's) length",
    "list": "for a row on each line, keep only the coins and use --layout (list)",
}
ONLY_COINS = (
    "keep only the coins (no headings, ids, counts, totals or other numbers), "
    "give each game its own line, and use --layout list"
)


def replace(pattern, replacement):
    return lambda text: re.sub(pattern, replacement, text, flags=re.MULTILINE)


def keep_only(lines, cells):
    def edit(sheet):
        gap = re.search("[,;\t]", sheet)[0]
        return "\n".join(gap.join(line.split(gap)[cells]) for line in sheet.splitlines()[lines])

    return edit


without_heading_and_index = keep_only(lines=slice(1, None), cells=slice(1, None))
without_ids_and_totals = keep_only(lines=slice(1, None), cells=slice(1, -1))


def a_line_for_each_column(sheet):
    gap = re.search("[,;\t]", sheet)[0]
    columns = zip(*(line.split(gap) for line in sheet.splitlines()[1:]))
    return "\n".join(map(gap.join, columns))


def a_line_for_each_array(code):
    arrays = re.findall(r"[\[{(]([\d\s,]+)[]})]", code.split("=")[-1])
    return "\n".join(" ".join(re.findall(r"\d+", array)) for array in arrays)


class Remedies(unittest.TestCase):
    def refusal(self, text, layout, advice):
        status, _, message = run(text, "--layout", layout)
        self.assertEqual(status, 1, text)
        self.assertRegex(message, advice)
        return message

    def expect(self, text, layout, answers):
        status, output, message = run(text, "--layout", layout)
        self.assertEqual((status, output.split(), message), (0, answers.split(), ""), text)

    def follow(self, layout, text, advice, edit, answers):
        self.refusal(text, layout, re.escape(advice))
        self.expect(edit(text), layout, answers)

    def keep_only_coins(self, text, edit, answers, advice=ONLY_COINS):
        """Whichever layout was tried, the advice leads to list."""
        for layout in ["cases", "row", "rows", "list"]:
            self.refusal(text, layout, re.escape(advice))
        self.expect(edit(text), "list", answers)

    def test_the_layout_that_a_message_describes_is_right(self):
        for meant, wrong_layouts, text, answers in [
            ("cases", "row rows list", "2\n3\n10 20 30\n1\n100\n", "40 100"),
            ("row", "cases list", "4\n8 15 3 7\n", "22"),
            ("row", "cases", "4 8 15\n3 7\n", "22"),
            ("rows", "cases row list", "3\n10 20 30\n1\n100\n", "40 100"),
            ("rows", "cases row list", "2\n1 5\n1\n7\n0\n", "5 7"),
            ("list", "cases row rows", "8 15 3 7\n1 5\n", "22 5"),
            ("list", "cases row rows", "-1 5\n", "5"),
            ("list", "cases row rows", "0 5\n", "5"),
        ]:
            advice = DESCRIPTIONS[meant]
            for layout in wrong_layouts.split():
                named = re.search(advice, self.refusal(text, layout, advice))[1]
                self.expect(text, named, answers)

    def test_only_the_layout_that_the_lines_fit_is_named(self):
        for layout, text, fitting, answers in [
            ("cases", "3\n10 20 30\n1\n100\n", "rows", "40 100"),
            ("cases", "2\n3 8\n1\n5\n", "rows", "8 5"),
            ("cases", "2\n1 5\n1\n7\n2\n3 4\n", "rows", "5 7 4"),
            ("cases", "4\n8 15 3 7\n", "row", "22"),
            ("list", "4\n8 15 3 7\n", "row", "22"),
            ("list", "2\n3\n10 20 30\n1\n100\n", "cases", "40 100"),
            ("rows", "3\n2\n8 7\n1\n5\n2\n4 1\n", "cases", "8 5 4"),
            ("rows", "1\n2\n8 7\n", "cases", "8"),
        ]:
            message = self.refusal(text, layout, "--layout")
            self.assertEqual(re.findall(r"--layout (\w+)", message), [fitting], text)
            self.expect(text, fitting, answers)

    def test_lines_that_only_seem_to_take_turns(self):
        own_lines = "each count and each row a line of its own"
        self.follow("cases", "2\n1 5\n1\n7", own_lines, replace(" ", "\n"), "5 7")
        self.follow("rows", "1\n2\n1 5", own_lines, replace(" ", "\n"), "2 5")
        for text, answers in {
            "5\n10 2 1 4 3": "5 14",
            "2\n3 8": "2 8",
            "1\n2\n3 8": "1 2 8",
        }.items():
            self.follow("list", text, "each row in brackets", replace(".+", r"[\g<0>]"), answers)

    def test_the_first_advice_is_list_where_no_layout_fits(self):
        first_advice = f"^[^;]*; {DESCRIPTIONS['list']};"
        for text, counts, answers in [
            ("8 15 3 7", "", "22"),
            ("1 3 5 7 9", "", "15"),
            ("2\n8 15 3 7\n1 5 2", "2\n", "22 3"),
        ]:
            self.assertNotIn("line break", self.refusal(text, "cases", first_advice))
            self.expect(text[len(counts) :], "list", answers)

    def test_counts(self):
        self.refusal("3 10 20 30\n1 100", "cases", DESCRIPTIONS["rows"])
        self.expect("3 10 20 30\n1 100", "rows", "40 100")
        for wrong in ["2", "4", "-3"]:
            text = f"1\n{wrong}\n10 20 30"
            self.follow("cases", text, "check the counts", replace(f"^{wrong}$", "3"), "40")
        text = "2\n4\n1 5 2\n3\n2 9 4"
        self.follow("cases", text, "line 2: this count may be", replace("^4$", "3"), "3 6")
        self.follow("cases", text, "each count a line of its own", replace("^2 ", "2\n"), "8 9")

    def test_brackets(self):
        self.refusal("[8, 15, 3, 7]", "cases", "brackets need --layout list$")
        self.expect("[8, 15, 3, 7]", "list", "22")
        advice = "delete them, and start each row with its length\n"
        text = "2\n3\n[10, 20, 30]\n1\n[100]"
        self.follow("cases", text, advice, replace(r"[][]", ""), "40 100")
        self.follow("cases", "1\n{2, 3, 4}", advice, replace("{(.*)}", r"3, \1"), "6")

    def test_a_heading_goes_with_its_index(self):
        for heading in [",a,b,c,d", "game,a,b,c,d", ",0,1,2,3", '"",0,1,2,3', "#ID,a,b,c,d"]:
            for gap in ",\t":
                text = f"{heading}\n0,8,15,3,7".replace(",", gap)
                self.follow("list", text, ONLY_COINS, without_heading_and_index, "22")

    def test_a_heading_goes_with_its_ids_counts_and_totals(self):
        without_counts_too = keep_only(lines=slice(1, None), cells=slice(2, -1))
        for first_cell, advice in {
            "Id": f"if it is a typo, mend it; otherwise {ONLY_COINS}\n",
            "#": f"above row numbers; {ONLY_COINS}; if it is a comment",
            "#ID": f"first #; otherwise {ONLY_COINS}\n",
            "": f"if it is a typo, mend it; otherwise {ONLY_COINS}\n",
        }.items():
            for sheet, edit in {
                ",A,B,C,D,Total\n17,8,15,3,7,33\n42,1,5,2,,8": without_ids_and_totals,
                ",Count,A,B,C,D,Total\n17,4,8,15,3,7,33\n42,3,1,5,2,,8": without_counts_too,
            }.items():
                self.keep_only_coins(first_cell + sheet, edit, "22 3", advice)
        advice = f"otherwise delete the cell, {ONLY_COINS}\n"
        self.follow("list", ",0,1,2,3,Total\n17,8,15,3,7,33", advice, without_ids_and_totals, "22")

    def test_only_the_coins_of_a_sheet_stay(self):
        below_heading, above_totals, every_line = slice(1, None), slice(-1), slice(None)
        numbers = "delete the numbers and any totals"
        for sheet, advice, lines, cells, answers in [
            ("1,8,15\n2,1,5\n3,9,1\n,18,21", ONLY_COINS, above_totals, slice(1, 3), "15 5 9"),
            ("Name,Id,A,B,C,D\nAnn,1041,8,15,3,7", ONLY_COINS, below_heading, slice(2, 6), "22"),
            ("Name,Age,A,B,C,D\nAnn,34,8,15,3,7", ONLY_COINS, below_heading, slice(2, 6), "22"),
            ("Count,A,B,C,D\n4,8,15,3,7", ONLY_COINS, below_heading, slice(1, 5), "22"),
            ("17,8,15\n42,1,5\nTotal,9,20", ONLY_COINS, above_totals, slice(1, 3), "15 5"),
            ("1,8,15,23\n2,1,5,6\n3,9,1,10", numbers, every_line, slice(1, 3), "15 5 9"),
        ]:
            for gap in ",;\t":
                text = sheet.replace(",", gap)
                self.follow("list", text, advice, keep_only(lines, cells), answers)

    def test_games_that_run_down_columns(self):
        for gap in ",;\t":
            sheet = "Game 1,Game 2\n8,1\n15,5\n3,2\n7,".replace(",", gap)
            self.keep_only_coins(sheet, a_line_for_each_column, "22 3")

    def test_ids_and_totals_go_before_the_layout_list_is_used(self):
        sheet = "1041,8,15,3,7,33\n1042,1,5,2,9,17"
        for layout in ["cases", "row", "rows"]:
            self.refusal(sheet, layout, DESCRIPTIONS["list"])
        self.expect(keep_only(slice(None), slice(1, 5))(sheet), "list", "22 14")

    def test_a_first_line_that_is_no_heading(self):
        self.follow("list", "8,l5,3,7", "if it is a typo, mend it;", replace("l5", "15"), "22")
        advice = "totals may; put in its coin if one is missing; otherwise delete the cell,"
        self.follow("list", ",15,3,7", advice, replace("^,", "8,"), "22")
        self.follow("list", ",8,15,3,7", advice, replace("^,", ""), "22")

    def test_numbered_lines(self):
        delete = "; delete the numbers and any totals, or"
        text = "0,8,15,3,7\n1,1,5,2\n2,9,1,4"
        self.follow("list", text, delete, replace(r"^\d,", ""), "22 3 10")
        keep = "if they are coins, put each row in brackets"
        self.follow("list", text, keep, replace(".+", r"[\g<0>]"), "18 6 13")
        unfilled = "1,8,15\n2,,\n3,9,1"
        self.follow("list", unfilled, delete, replace(r"^\d,", ""), "15 9")
        self.follow("list", unfilled, keep, replace(".+", r"[\g<0>]"), "16 2 4")
        self.follow("list", "1 2 3\n2 3\n3", keep, replace(".+", r"[\g<0>]"), "4 3 3")

    def test_a_heading_above_row_numbers(self):
        delete = f"above row numbers; {ONLY_COINS};"
        keep = "if it is a comment, put a space after the #"
        for gap in ",\t":
            text = "#,Coin 1,Coin 2,Coin 3\n1,1,5,2".replace(",", gap)
            self.follow("list", text, delete, without_heading_and_index, "3")
            self.follow("list", text, keep, replace("^#", "# "), "6")
        self.follow("rows", "#;length;coins\n3;1;5;2", keep, replace("^#", "# "), "3")

    def test_a_number_with_a_point(self):
        text = "1. 8 15 3 7"
        delete = "; delete the number and its point, or"
        self.follow("list", text, delete, replace(r"^1\.", ""), "22")
        keep = "if it is a coin, write it with no point"
        self.follow("list", text, keep, replace(r"\.", ""), "18")

    def test_code_that_is_wrapped_over_lines(self):
        for code, answers in {
            "int coins[4] = {\n    8, 15,\n    3, 7\n};": "22",
            "coins = [8, 15,\n         3, 7]": "22",
            "games = [[8, 15,\n          3, 7], [1,\n 5, 2]]": "22 3",
            "array([ 8, 15,\n        3,  7])": "22",
            "(8, 15,\n 3, 7)": "22",
        }.items():
            self.keep_only_coins(code, a_line_for_each_array, answers)

    def test_comments_and_errors(self):
        for text, advice, edit, answers in [
            ("#N/A,1,2", "mend that cell", replace("#N/A", "7"), "8"),
            ("1,#N/A,2", "mend a spreadsheet's error", replace("#N/A", "7"), "3"),
            ("#A/B,C\n3 4", "a space after a comment's first #", replace("^#", "# "), "4"),
            ("#N/A,1,2\n7", "a space after a comment's first #", replace("^#", "# "), "7"),
            ("3 4 # or 5", "give a comment a line of its own", replace("#", "\n#"), "4"),
        ]:
            self.follow("list", text, advice, edit, answers)

    def test_gaps(self):
        one_kind = "use one kind, and write each coin in plain digits"
        plain = "in plain digits with no leading zero, and put a comma and a space between coins"
        for text, advice, edit, answers in [
            ("1,500 2,000", one_kind, replace(",", ""), "2000"),
            ("8,00;15,00", plain, lambda text: text.replace(",00", "").replace(";", ", "), "15"),
            ("1 000, 2 000", plain, replace(" 000", "000"), "2000"),
            ("1,500, 2,500", plain, replace(",500", "500"), "2500"),
            ("1,500, 2,500", plain, replace(", ?", ", "), "1000"),
            ("1,234.00", plain, replace(",", ", "), "234"),
            ("2,05", plain, replace(",0", ", "), "5"),
            ("10\t\t30", "fill it", replace("\t\t", "\t20\t"), "40"),
            ("10\t\t30", "delete a tab", replace("\t\t", "\t"), "30"),
        ]:
            self.follow("list", text, advice, edit, answers)

    def test_characters(self):
        for dash in "\u2212\u2010\u2011\u2013\u2014":
            self.follow("list", f"{dash}5 -7", "type - instead", replace(dash, "-"), "-5")
        for space in "\u00a0\u202f\u2009\u3000":
            inside, between = "remove it inside a value", "type a space between two values"
            self.follow("list", f"1{space}500", inside, replace(space, ""), "1500")
            self.follow("list", f"10{space}20", between, replace(space, " "), "20")
        for mark in "\u200b\ufeff\u2019":
            self.follow("list", f"1{mark}500", "remove it\n", replace(mark, ""), "1500")
        quotes = replace("[“”]", '"')
        self.follow("list", "“8”,“15”", 'type " for each curly quote', quotes, "15")
        # With no quotes at all, this would be two coins.
        self.refusal(quotes("“1,500”"), "list", "thousands separator")
        text = "8 15".encode("utf-16")
        self.follow("list", text, "(UTF-8)", lambda data: data.decode("utf-16"), "15")

    def test_numbers(self):
        for written, advice, coin in [
            ("1.500", "write it in plain digits", 1500),
            ("1'500", "write whole numbers in plain digits", 1500),
            (f"{123456789012:.5E}", "get all its digits from its source", 123456789012),
            (str(float(2**53 + 1)), "get it from its source as an integer", 2**53 + 1),
        ]:
            edit = replace(re.escape(written), str(coin))
            self.follow("list", f"7 {written}", advice, edit, str(coin))
        self.follow("list", "[1 2 ... 5]", "print them all", replace(r"\.\.\.", "3 4"), "9")

    def test_options(self):
        row = ["1 " * 26, "--layout", "list"]
        self.assertIn("--method sweep has none", run(*row, "--method", "recursion")[2])
        self.assertEqual(run(*row, "--method", "sweep"), (0, "13\n", ""))
        self.assertIn("losses needs --play", run(*row, "--print", "losses")[2])
        self.assertEqual(run(*row, "--print", "losses", "--play", "L"), (0, "0\n", ""))
        self.assertIn("or on standard input", run("", "--layout", "list", "8", "15")[2])
        self.expect("8 15", "list", "15")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
