"""The recipe for a CSV file, as docs/languages.md prints it, is right or raises."""

import io
import re
import tempfile
import unittest
from pathlib import Path

import numpy as np
import pandas as pd

PAGE = (Path(__file__).parents[2] / "docs/languages.md").read_text(encoding="utf-8")
SECTION = PAGE.split("### Games of different lengths")[1].split("###")[0]
[RECIPE] = re.findall("```python\n(.*?)```", SECTION, re.DOTALL)


def follow(text, recipe=RECIPE):
    with tempfile.TemporaryDirectory() as folder:
        path, printed = Path(folder, "games.csv"), []
        path.write_bytes(text.encode())
        exec(recipe.replace('"games.csv"', repr(str(path))), {"print": printed.append})  # noqa: S102
        return printed[0]


class Recipe(unittest.TestCase):
    def test_files_as_people_save_them(self):
        frame = pd.DataFrame(map(pd.Series, [[1, 5, 2], [8, 15, 3, 7], [10]]))
        for text in [
            "1,5,2\n8,15,3,7\n10",
            "\ufeff1,5,2\n8,15,3,7\n10\n",
            "1,5,2,\r\n8,15,3,7\r\n10,,,\r\n",
            "\n1,5,2\n\n \n8,15,3,7\n10\n\n",
            "1,5,2,\n,,,\n8,15,3,7\n10,,,\n,,,\n",
            "1,5,2.0,\n8,15,3.0,7.0 \n10.0,,,\n",
            "1, 5, 2, \n8, 15, 3, 7\n10, , , \n",
            '"1","5","2",""\n"","","",""\n"8","15","3","7"\n"10","","",""\n',
            '"1", "5", "2", ""\n"8", "15", "3", "7"\n"10"\n',
            '"1" ,"5" ,"2" \n"8","15","3","7"\n"10" \n',
            "+1,5,2\n+8,15,3,+7.0\n10",
            frame.to_csv(header=False, index=False),
        ]:
            self.assertEqual(follow(text), [[3, 5], [22, 11], [10, 0]], repr(text))

    def test_another_delimiter(self):
        for delimiter in ";\t":
            recipe = RECIPE.replace('delimiter=","', f"delimiter={delimiter!r}")
            text = "1,5,2,\r\n,,,\r\n8,15,3,7\r\n".replace(",", delimiter)
            self.assertEqual(follow(text, recipe), [[3, 5], [22, 11]])
            self.assertRaisesRegex(ValueError, "'1,500'", follow, f"1,500{delimiter}2", recipe)

    def test_coins_are_exact(self):
        cells = {str(coin): coin for coin in [0, 100, 2**53, 2**53 + 1, 2**63 - 1, -(2**63)]}
        cells |= {f"{coin}.0": coin for coin in [0, 100, 2**53 - 1, 1 - 2**53]}
        cells |= {"-0": 0, "-0.0": 0}
        for cell, coin in cells.items():
            self.assertEqual(follow(f"8.0\n{cell},{-(2**63)}"), [[8, 0], [coin, -(2**63)]])

    def test_a_float_that_may_be_rounded_raises(self):
        for coin in [2**53, 2**53 + 1, -(2**53), 2**63 - 1]:
            self.assertRaisesRegex(ValueError, f"'{coin}.0' .*rounded", follow, f"1.0,{coin}.0")
        frame = pd.DataFrame([[1, 2**53 + 1], [8, None]])
        saved = frame.to_csv(header=False, index=False)
        self.assertRaisesRegex(ValueError, "'9007199254740992.0'", follow, saved)

    def test_a_rounded_coin_with_no_point_is_played(self):
        frame = pd.DataFrame([[1, 2**53 + 1], [8, None]])
        saved = frame.to_csv(header=False, index=False, float_format="%.0f")
        self.assertEqual(follow(saved), [[2**53, 1], [8, 0]])

    def test_savetxt_needs_a_format(self):
        games = np.array([[8, 15, 3, 7], [2**53 + 1, 1, 0, 0]])
        floats, integers = io.StringIO(), io.StringIO()
        np.savetxt(floats, games, delimiter=",")
        self.assertRaisesRegex(ValueError, r"'8\.0+e\+00'", follow, floats.getvalue())
        np.savetxt(integers, games, fmt="%d", delimiter=",")
        self.assertEqual(follow(integers.getvalue()), [[22, 11], [2**53 + 1, 1]])

    def test_a_cell_that_is_not_in_plain_digits_is_shown(self):
        for line, cell in [
            ("1,000,2,000", "000"),
            ("1,050.0", "050.0"),
            ("1,8.00", "8.00"),
            ("100_1", "100_1"),
            ("1.0.0", "1.0.0"),
            ("+-8.0", "+-8.0"),
            ("1\u0668", "1\u0668"),
        ]:
            self.assertRaisesRegex(ValueError, re.escape(repr(cell)), follow, line)

    def test_anything_else_raises(self):
        lines = ['"1,500"', '"1,500",20,"2,000"', '"1,0"', "1,,2", "8.5", "1.000", "1;5", ",0,1"]
        lines += ["1 5", "1\t5", "1.0.0", "1,5,#N/A", "1,NA", "a,b", "9.007199254740993e+15"]
        for line in lines:
            for text in [f"{line}\n8,15,3,7\n", f"8,15,3,7\n{line}\n"]:
                self.assertRaises(ValueError, follow, text)
        self.assertRaises(OverflowError, follow, f"1,{2**63}")


if __name__ == "__main__":
    unittest.main()
