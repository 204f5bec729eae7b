"""life render: every picture is decoded and compared with the cells that it should show."""
import signal
import unittest
from xml.etree import ElementTree

from decode import SVG, Gif, read_png, read_svg
from life import PATIENCE, LifeTest

LIVE, DEAD, LINE = "000000", "ffffff", "cccccc"
PLAIN = ("--theme", "mono", "--cell", 1)


def live_cells(picture):
    return {(x, y) for y, row in enumerate(picture) for x, ink in enumerate(row) if ink == LIVE}


def step(cells):
    def neighbours(x, y):
        return {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)} - {(x, y)}
    return {cell for cell in set().union(*(neighbours(*cell) for cell in cells))
            if len(neighbours(*cell) & cells) in ((2, 3) if cell in cells else (3,))}


def size(picture):
    return len(picture[0]), len(picture)


def inks(picture):
    return {ink for row in picture for ink in row}


class RenderTest(LifeTest):
    def png(self, *args, **options):
        self.life("render", *args, "-o", "out.png", **options)
        return read_png(self.folder / "out.png")

    def gif(self, *args, **options):
        self.life("render", *args, "-o", "out.gif", **options)
        return Gif(self.folder / "out.gif")

    def assert_same(self, first, second):
        """assertEqual() would take minutes to describe how two pictures differ."""
        self.assertTrue(first == second, "the pictures differ")


class StillTest(RenderTest):
    def test_each_cell_is_where_it_belongs(self):
        picture = self.png("-", *PLAIN, "--margin", 1, stdin="bo$2bo$3o!")
        self.assertEqual(size(picture), (5, 5))
        self.assertEqual(live_cells(picture), {(2, 1), (3, 2), (1, 3), (2, 3), (3, 3)})

    def test_gens_and_view_pick_the_cells(self):
        picture = self.png("-", *PLAIN, "--gens", 1, "--view", "0,-2,4,3", stdin="3o!")
        self.assertEqual((size(picture), live_cells(picture)), ((4, 3), {(1, 1), (1, 2)}))

    def test_grid_lines_surround_each_cell(self):
        flags = ("-", "--theme", "mono", "--cell", 2, "--margin", 0)
        self.assertEqual(self.png(*flags, "--grid", stdin="obo!"),
                         [[LINE] * 7, [LINE, LIVE, LINE, DEAD, LINE, LIVE, LINE], [LINE] * 7])
        self.assertEqual(self.png(*flags, stdin="obo!"),
                         [[LIVE, LIVE, DEAD, DEAD, LIVE, LIVE]] * 2)

    def test_the_three_formats_agree(self):
        for flags in [("pulsar", "--cell", 6), ("breeder", "--fit", "100x100"),
                      ("random:20x9", "--seed", 1, "--rule", "Fireworks", "--gens", 9, "--cell", 2),
                      ("glider", "--size", "7x6", "--margin", 2, "--cell", 3)]:
            with self.subTest(flags):
                picture = self.png(*flags)
                self.life("render", *flags, "-o", "out.svg")
                self.assert_same(read_svg(self.folder / "out.svg"), picture)
                single = ("--from", 9) if "--gens" in flags else ("--gens", 0)
                self.assert_same(self.gif(*flags, *single).frames, [picture])

    def test_themes_differ(self):
        seen = [frozenset(inks(self.png("block", "--theme", name, "--cell", 6)))
                for name in ("dark", "light", "amber", "blueprint", "mono")]
        self.assertEqual([len(colours) for colours in set(seen)], [3] * 5)

    def test_each_state_has_its_own_colour(self):
        for rule, cells in [("LifeHistory", "A.BCDEF"), ("/2/7", "A.BCDEF"), ("/2/256", "A.BtAyO")]:
            row, = self.png("-", "--cell", 1, "--margin", 0,
                            stdin=f"x = 7, y = 1, rule = {rule}\n{cells}!")
            self.assertEqual(len(set(row)), len(row), rule)

    def test_a_board_is_shown_whole_with_its_edge(self):
        self.assertEqual(size(self.png("glider", "--size", "9x6", *PLAIN)), (9, 6))
        picture = self.png("glider", "--size", "9x6", *PLAIN, "--margin", 1)
        self.assertEqual(inks([row[1:-1] for row in picture[1:-1]]), {LIVE, DEAD})
        border = picture[0] + picture[-1] + [row[end] for row in picture for end in (0, -1)]
        self.assertFalse(set(border) & {LIVE, DEAD})

    def test_a_large_pattern_is_shaded_by_density(self):
        full, half = "8o$" * 8, "16b4o$" * 8
        picture = self.png("-", "--theme", "mono", "--view", "0,0,64,64", "--fit", "9x9",
                           stdin=f"{full}{half}32bo!")
        shades = [picture[0][0], picture[1][2], picture[2][4], picture[3][3]]
        self.assertEqual((shades[0], shades[-1]), (LIVE, DEAD))
        self.assertEqual(sorted(set(shades)), shades)

    def test_any_pattern_fits(self):
        for flags in [("gosper-gun", "--gens", "1e30"), ("diehard", "--gens", 200), ("max",)]:
            for width, height in [(2, 2), (2, 50), (61, 47)]:
                with self.subTest(flags=flags, width=width):
                    across, down = size(self.png(*flags, "--fit", f"{width}x{height}"))
                    self.assertTrue(across <= width and down <= height, (across, down))

    def test_a_name_stays_text(self):
        name = '</title><script>alert("&")</script> ]]> 生命'
        self.life("render", "-", "-o", "out.svg", stdin=f"#N {name}\x1b\uffff\nx = 1, y = 1\no!")
        root = ElementTree.parse(self.folder / "out.svg").getroot()
        self.assertEqual(root.find(SVG + "title").text, name + "??")

    def test_standard_output(self):
        self.life("render", "glider", "-o", "out.SVG")
        self.assertEqual(self.life("render", "glider", "-o", "-", "--format", "svg").stdout,
                         (self.folder / "out.SVG").read_text())


class FilmTest(RenderTest):
    def test_an_oscillator_loops_over_one_period(self):
        for name, period in [("block", 1), ("blinker", 2), ("pentadecathlon", 15)]:
            film = self.gif(name, *PLAIN, "--margin", 0)
            frames = [live_cells(frame) for frame in film.frames]
            self.assertEqual((len(frames), film.loops), (period, True))
            self.assert_same([step(frame) for frame in frames], frames[1:] + frames[:1])

    def test_a_step_that_does_not_divide_the_period_still_comes_round(self):
        every = self.gif("pentadecathlon", *PLAIN, "--view", "-5,-5,20,20").frames
        film = self.gif("pentadecathlon", *PLAIN, "--view", "-5,-5,20,20", "--step", 6)
        self.assert_same(film.frames, [every[i] for i in (0, 6, 12, 3, 9)])

    def test_the_camera_follows_a_spaceship(self):
        for name, period in [("glider", 4), ("loafer", 7), ("brain-ship", 1)]:
            lap = self.gif(name, "--cell", 6).frames
            self.assertEqual(len(lap), period)
            self.assert_same(self.gif(name, "--cell", 6, "--frames", 3 * period).frames, lap * 3)

    def test_a_followed_ship_never_leaves_the_picture(self):
        film = self.gif("glider", "--theme", "mono", "--cell", 4, "--margin", 0, "--gens", 9)
        self.assertEqual([len(live_cells(frame)) for frame in film.frames], [5 * 16] * 10)

    def test_a_gun_loops_with_its_stream_running_off_the_edge(self):
        film = self.gif("gosper-gun", *PLAIN)
        self.assertEqual(len(film.frames), 30)
        width, height = size(film.frames[0])
        inside = {(x, y) for x in range(1, width - 1) for y in range(1, height - 1)}
        frames = [live_cells(frame) for frame in film.frames]
        self.assert_same([step(frame) & inside for frame in frames],
                         [frame & inside for frame in frames[1:] + frames[:1]])
        self.assertTrue(any(frame - inside for frame in frames))

    def test_a_gun_in_long_steps_is_shown_growing(self):
        film = self.gif("gosper-gun", "--theme", "mono", "--step", 30, "--fit", "20x20")
        inked = [sum(ink != DEAD for row in frame for ink in row) for frame in film.frames]
        self.assertGreater(inked[-1], 4 * inked[0])

    def test_escaping_gliders_leave_the_picture(self):
        film = self.gif("r-pentomino", *PLAIN, "--step", 50)
        self.assertEqual(len(live_cells(film.frames[-1])), 116 - 6 * 5)

    def test_a_ship_laps_a_torus(self):
        self.assertEqual(len(self.gif("glider", "--size", "6x6", "--wrap", *PLAIN).frames), 24)

    def test_a_story_runs_to_its_end_and_pauses(self):
        film = self.gif("diehard", *PLAIN)
        self.assertEqual([bool(live_cells(frame)) for frame in film.frames[129:131]], [True, False])
        self.assertLess(len(film.frames), 150)
        self.assertGreater(film.delays[-1], 10 * film.delays[0])

    def test_from_gens_and_step_pick_the_frames(self):
        flags = ("r-pentomino", *PLAIN, "--view", "-12,-12,24,24")
        film = self.gif(*flags, "--from", 3, "--gens", 14, "--step", 5)
        self.assert_same(film.frames, [self.png(*flags, "--gens", n) for n in (3, 8, 13, 14)])

    def test_the_frame_rate_is_exact_over_a_second(self):
        self.assertEqual(sum(self.gif("queen-bee-shuttle", *PLAIN, "--fps", 30).delays), 100)


class RefusalTest(RenderTest):
    def check_refused(self, flags, status, message, name="out.gif"):
        (self.folder / name).write_text("precious")
        self.assertIn(message, self.life("render", *flags, "-o", name, status=status).stderr)
        self.assertEqual([path.read_text() for path in self.folder.iterdir()], ["precious"])
        (self.folder / name).unlink()

    def test_oversized_requests_are_refused_with_their_size(self):
        block = ("block", "--margin", 0, "--no-grid")
        self.check_refused((*block, "--cell", 20000), 3, "40,000 by 40,000 pixels", "out.png")
        self.check_refused((*block, "--cell", 10000), 3, "20,000 by 20,000 pixels", "out.svg")
        self.check_refused((*block, "--cell", 5000, "--frames", 200), 3, "200 frames of 10000 by")
        self.check_refused((*block, "--gens", "1e6", "--step", 1), 3, "1,000,001 frames")
        self.check_refused(("gosper-gun", "--gens", "1e40", "--cell", 1), 3, "over 2^130", "a.png")
        self.check_refused((*block, "--cell", 4000, "--memory", "32M"), 3, "32 MB", "out.png")

    def test_bad_flags(self):
        for flags, message in [(("--fps", 51), "--fps"), (("--step", 0), "--step"),
                               (("--cell", 0), "--cell"), (("--view", "0,0,0,1"), "--view"),
                               (("--cell", 2, "--fit", "9x9"), "not both"),
                               (("--from", 5, "--gens", 4), "--from"), (("--fit", "1x9"), "2x2"),
                               (("--cell", 1, "--grid"), "2 pixels"), (("--theme", "x"), "dark")]:
            self.check_refused(("glider", *flags), 2, message)
        self.check_refused(("glider", "--fps", 5), 2, "only for a GIF", "out.png")
        self.check_refused(("glider",), 2, "png svg gif", "out.jpg")

    def test_a_blank_picture_gets_a_warning(self):
        for gens, blank in (129, False), (130, True):
            done = self.life("render", "diehard", "--gens", gens, "-o", "out.png")
            self.assertEqual("nothing is alive" in done.stderr, blank)

    def test_an_unwritable_file(self):
        for kind in ("png", "svg", "gif"):
            done = self.life("render", "glider", "-o", f"missing/a.{kind}", status=1)
            self.assertIn(f"missing/a.{kind}", done.stderr)

    def test_ctrl_c_stops_a_long_film(self):
        process = self.spawn("render", "glider", "--frames", 10000, "--cell", 80, "--format", "gif",
                             "-o", "-")
        self.assertEqual(process.stdout.buffer.read(6), b"GIF89a")
        process.send_signal(signal.SIGINT)
        process.stdout.buffer.read()
        self.assertIn(process.wait(PATIENCE), (130, -signal.SIGINT))


if __name__ == "__main__":
    unittest.main()
