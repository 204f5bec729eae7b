"""life plot: the curve is read back against the chart's own axes."""
import math
import unittest
from xml.etree import ElementTree

from decode import SVG, read_png
from life import LifeTest


class Chart:
    """An SVG chart's .texts, and its curve as .points that run from 0 to 1 along each axis."""

    def __init__(self, text):
        root = ElementTree.fromstring(text)
        self.texts = [element.text for element in root.iter(SVG + "text")]
        rules = [[float(number) for number in path.get("d")[1:].replace("L", " ").split()]
                 for path in root.iter(SVG + "path")]
        left, bottom, right, _ = rules[0]
        top = min(rule[1] for rule in rules)
        self.pixels = [tuple(map(float, pair.split(",")))
                       for pair in root.find(SVG + "polyline").get("points").split()]
        self.points = [((x - left) / (right - left), (bottom - y) / (bottom - top))
                       for x, y in self.pixels]

    def labels(self):
        """Those of the ticks, up the side and then along the bottom."""
        return " ".join(self.texts[2:-2])


class PlotTest(LifeTest):
    def chart(self, *args, **options):
        return Chart(self.life("plot", *args, "-o", "-", "--format", "svg", **options).stdout)

    def test_the_curve_is_the_population_at_each_generation(self):
        chart = self.chart("diehard", "--gens", 140)
        rows = self.life("run", "diehard", "--gens", 140, "--every", 1).stdout.split()[1:]
        self.assertEqual([f"{round(x * 140)},{round(y * 40)}" for x, y in chart.points], rows)
        self.assertEqual(chart.labels(), "0 10 20 30 40 0 20 40 60 80 100 120 140")
        self.assertEqual(chart.texts[:2] + chart.texts[-2:],
                         ["Diehard", "B3/S23: population 0 at generation 140", "population",
                          "generation"])

    def test_a_logarithmic_scale_reaches_a_quintillion(self):
        chart = self.chart("gosper-gun", "--gens", "1e18", "--log")
        self.assertEqual(chart.labels(), " ".join(["1 10 3 10 6 10 9 10 12 10 15 10 18"] * 2))
        self.assertEqual(chart.points[-1][0], 1)
        late = [(x, y) for x, y in chart.points if x > 0.3]
        self.assertGreater(len(late), 500)
        for x, y in late:  # five cells every thirty generations
            self.assertAlmostEqual(18 * y, 18 * x - math.log10(6), delta=0.02)

    def test_numbers_too_large_for_a_double(self):
        chart = self.chart("block", "--gens", "10^400", "--log-x")
        self.assertTrue(chart.labels().endswith("10 400"), chart.labels())
        self.assertEqual({y for _, y in chart.points}, {1})
        self.assertIn("--log", self.life("plot", "block", "--gens", "10^400", status=3).stderr)

    def test_large_linear_labels(self):
        for gens, labels in [("4e6", "0 0.5M 1M 1.5M 2M 2.5M 3M 3.5M 4M"),
                             ("2e20", "0 5e19 1e20 1.5e20 2e20")]:
            self.assertEqual(self.chart("block", "--gens", gens).labels(), "0 1 2 3 4 " + labels)

    def test_no_population_lies_on_a_logarithmic_axis(self):
        self.assertEqual(self.chart("diehard", "--gens", 200, "--log-y").points[-1], (1, 0))

    def test_a_later_start_and_a_name_that_stays_text(self):
        name = "</text><script>&amp;"
        chart = self.chart("-", "--gens", 1, stdin=f"#CXRLE Gen=5000\n#N {name}\nx = 3, y = 1\n3o!")
        self.assertEqual((chart.texts[0], chart.texts[-1]), (name, "generations after 5,000"))

    def test_a_png_has_the_curve_where_the_svg_has_it(self):
        flags = ("diehard", "--gens", 140, "--theme", "mono", "--fit", "400x225")
        self.life("plot", *flags, "-o", "out.png")
        picture = read_png(self.folder / "out.png")
        self.assertEqual((len(picture[0]), len(picture), picture[0][0]), (400, 225, "ffffff"))
        for x, y in self.chart(*flags).pixels:
            self.assertLess(picture[int(y)][int(x)], "d", (x, y))
        self.assertTrue(any(ink < "8" for row in picture[12:22] for ink in row), "no title")

    def test_a_png_letters_any_name(self):
        name = "".join(map(chr, range(33, 127))) + " 生命"
        self.life("plot", "-", "--gens", 1, "--fit", "160x90", "-o", "out.png",
                  stdin=f"#N {name}\nx = 1, y = 1\no!")
        rows = read_png(self.folder / "out.png")[:10]
        inked = [x for row in rows for x, ink in enumerate(row) if ink != row[0]]
        self.assertTrue(80 < max(inked) < 159, max(inked))

    def test_the_terminal_chart(self):
        for locale, mark in [("C", "*"), ("C.UTF-8", "⠤")]:
            done = self.life("plot", "block", "--gens", 50, env={"LC_ALL": locale})
            lines = done.stdout.splitlines()
            self.assertEqual(done.stdout.isascii(), locale == "C")
            self.assertEqual([line[0] for line in lines if mark * 60 in line], ["4"])
            self.assertEqual(lines[-2].split(), ["0", "10", "20", "30", "40", "50"])

    def test_the_chart_fits_its_terminal(self):
        terminal = self.terminal(columns=50, rows=18)
        terminal.start("plot", "gosper-gun", "--gens", "1e9", "--log")
        self.assertRegex(terminal.wait_for("[exit 0]"),
                         r"(?s)10\^9 ┤.*\n *└[─┬]+\n +1 .*10\^9\n +generation\n")

    def test_refusals(self):
        for flags, status, message in [
                ((), 2, "--gens"), (("--gens", 0), 2, "at least 1"),
                (("--gens", 5, "-o", "a.gif"), 2, "png svg"),
                (("--gens", 5, "--theme", "light"), 2, "add -o"),
                (("--gens", 5, "-o", "a.png", "--fit", "9x9"), 2, "160x90"),
                (("--gens", 5, "-o", "a.png", "--fit", "40000x100"), 3, "40,000 by 100")]:
            self.assertIn(message, self.life("plot", "glider", *flags, status=status).stderr)
        self.assertEqual(list(self.folder.iterdir()), [])


if __name__ == "__main__":
    unittest.main()
