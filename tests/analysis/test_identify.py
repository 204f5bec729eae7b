"""life identify: its verdicts, its JSON, and the codes that it gives."""
import unittest

from life import LifeTest

COMMON_KEYS = {"fate", "proved", "verdict", "generations_examined"}
PERIODIC_KEYS = {"period", "apgcode", "name", "heat"}
MOTION_KEYS = {"dx", "dy", "speed"}


def counts(rows):
    return {row["name"] or row["apgcode"]: int(row["count"]) for row in rows}


class IdentifyTest(LifeTest):
    def expect(self, *args, **wanted):
        found = self.json("identify", *args)
        seen = {key: counts(value) if isinstance(value, list) else value
                for key, value in found.items() if key in wanted}
        self.assertEqual(seen, wanted, args)
        return found

    def side_by_side(self, first, *others):
        pastes = [word for other in others for word in ("--paste", other)]
        self.life("convert", first, "both.rle", *pastes)
        return "both.rle"

    def test_each_fate_has_its_keys(self):
        for args, fate, keys in [
                (["block"], "still-life", PERIODIC_KEYS),
                (["pulsar"], "oscillator", PERIODIC_KEYS),
                (["glider"], "spaceship", PERIODIC_KEYS | MOTION_KEYS),
                (["gosper-gun"], "gun", {"period", "emits"}),
                (["space-rake"], "puffer", {"period", "emits"} | MOTION_KEYS),
                (["diehard"], "dies", {"settles_at", "final_population"}),
                (["herschel"], "settles", {"period", "settles_at", "final_population", "census"}),
                (["max", "--max-gens", 600], "grows", {"population"}),
                (["acorn", "--max-gens", 100], "unknown", {"population"})]:
            proved = fate not in ("gun", "puffer", "grows", "unknown")
            found = self.expect(*args, fate=fate, proved=proved)
            self.assertEqual(set(found), COMMON_KEYS | keys, fate)
            self.assertTrue(self.life("identify", *args).stdout.startswith(found["verdict"]))

    def test_periodic_patterns(self):
        self.expect("block", period="1", apgcode="xs4_33", name="block", heat=0)
        self.expect("blinker", period="2", apgcode="xp2_7", heat=4)
        self.expect("pentadecathlon", period="15", apgcode="xp15_4r4z4r4", heat=22.4)
        self.expect("queen-bee-shuttle", fate="oscillator", period="30")
        self.expect("glider", period="4", dx="1", dy="1", speed="c/4 diagonal", heat=4)
        self.expect("weekender", period="7", speed="2c/7 orthogonal")
        self.expect("sir-robin", period="6", speed="(2,1)c/6 oblique")

    def test_a_code_is_the_same_in_any_phase_place_and_orientation(self):
        for code in ["xs7_2596", "xp2_7e", "xq4_153", "xq4_27deee6", "xp15_4r4z4r4",
                     "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401"]:
            for gens, angle in enumerate([90, 180, 270]):
                self.life("run", code, "--gens", 10**20 + gens, "-o", "later.rle")
                self.life("convert", "later.rle", "turned.rle", "--rotate", angle)
                self.expect("turned.rle", apgcode=code)

    def test_codes_of_wide_gaps(self):
        for gap, code in [(2, "w"), (3, "x"), (39, "yz"), (40, "yz0"), (45, "yzy2")]:
            self.expect(self.side_by_side("block", f"block@{gap + 2},0"),
                        apgcode=f"xs8_33{code}33", name=None, census={"block": 2})
        self.expect(self.side_by_side("block", "block@5000,0"), apgcode="ov_s8")

    def test_neighbours_count_apart_unless_they_need_each_other(self):
        self.expect("xs8_rr", census={"block": 2})
        self.expect(self.side_by_side("aircraft-carrier", "pulsar@20,0"), period="3",
                    census={"aircraft carrier": 1, "pulsar": 1})

    def test_oscillators_whose_common_period_is_too_long_to_run(self):
        pattern = self.side_by_side("queen-bee-shuttle", "twin-bees-shuttle@0,40",
                                    "rattlesnake@0,80", "tumbler@0,120", "achims-p144@0,160")
        self.expect(pattern, fate="oscillator", proved=True, period=str(5040 * 11 * 23))

    def test_lifespans(self):
        self.expect("diehard", settles_at="130", final_population="0")
        self.expect("r-pentomino", settles_at="1103", final_population="116",
                    census={"block": 8, "glider": 6, "blinker": 4, "beehive": 4, "boat": 1,
                            "ship": 1, "loaf": 1})
        self.expect("lidka", settles_at="29055", final_population="1625")
        self.expect("random:3x3", "--density", 0, "--seed", 1, fate="dies", settles_at="0")

    def test_a_far_collision_is_waited_for(self):
        found = self.expect(self.side_by_side("glider", "block@1000,1000"), proved=True)
        self.assertGreater(int(found["settles_at"]), 3900)
        self.expect(self.side_by_side("glider", "block@1000,900"), fate="settles", settles_at="0")

    def test_guns(self):
        self.expect("gosper-gun", period="30", emits={"glider": 1})
        self.expect("b-52-bomber", period="104", emits={"glider": 2})
        # Its ships swell and shrink together, so the population swings ever wider.
        self.expect("p44-mwss-gun", fate="gun", period="44", emits={"middleweight spaceship": 1})
        # A snake in it holds a boat on every other lap.
        self.expect("p256-gun", fate="gun", period="512", emits={"glider": 2})

    def test_a_gun_of_ships_that_hit_something_is_no_gun(self):
        self.expect("gosper-gun", "--size", "60x60", fate="settles", period="60")

    def test_puffers(self):
        self.expect("blinker-puffer", period="8", speed="c/2 orthogonal", emits={"blinker": 1})
        self.expect("ten-cell-growth", period="288", speed="c/12 diagonal", emits={"block": 8})
        self.expect("noahs-ark", fate="puffer", period="1344")
        # Its population has a longer period, as it lays oscillators in differing phases.
        self.expect("puffer-train", fate="puffer", period="140")

    def test_the_effort_is_bounded(self):
        population = self.json("run", "acorn", "--gens", 777)["population"]
        self.expect("acorn", "--max-gens", 777, generations_examined="777", population=population)
        self.life("identify", "acorn", "--max-gens", 0, status=2)

    def test_boards(self):
        self.expect("glider", "--size", "20x20", fate="settles", census={"block": 1})
        self.expect("glider", "--size", "20x20", "--wrap", fate="spaceship", period="4")
        self.expect("glider", "--rule", "B3/S23:K20*,20", fate="oscillator", period="160")
        self.expect("blinker", "--size", "3x3", "--wrap", fate="dies", settles_at="2")

    def test_a_lifespan_on_a_torus_agrees_with_a_run(self):
        board = ["random:40x40", "--size", "40x40", "--wrap", "--seed", 1]
        found = self.expect(*board, fate="settles", proved=True)
        at, period = int(found["settles_at"]), int(found["period"])
        rows = self.life("run", *board, "--gens", at + 3 * period, "--every", 1).stdout.split()[1:]
        populations = [row.split(",")[1] for row in rows]
        self.assertEqual(populations[at], found["final_population"])
        self.assertEqual(populations[at:-period], populations[at + period:])
        self.assertNotEqual(populations[at - 1], populations[at - 1 + period])

    def test_other_rules(self):
        self.expect("bomber", period="48", speed="c/6 diagonal")
        self.expect("moon", period="1", speed="c orthogonal")
        self.expect("glider", "--rule", "HighLife", name="glider")
        self.expect("glider", "--rule", "LifeHistory", name="glider")
        self.expect("block", "--rule", "B2/S", "--max-gens", 600, fate="grows")
        self.assertIn("two states", self.life("identify", "brain-ship", status=1).stderr)

    def test_sentences(self):
        self.expect("galaxy", verdict="This is kok's galaxy, an oscillator of period 8.")
        self.expect("block", verdict="This is the block, a still life.")


if __name__ == "__main__":
    unittest.main()
