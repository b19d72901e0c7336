import unittest

from grades import average, letter, report_card


class AverageTest(unittest.TestCase):
    def test_is_the_mean(self):
        self.assertEqual(average([70, 80, 96]), 82.0)

    def test_is_zero_without_scores(self):
        self.assertEqual(average([]), 0.0)

    def test_forgives_the_lowest_score(self):
        self.assertEqual(average([90, 20, 81], drop_lowest=1), 85.5)

    def test_forgives_the_two_lowest(self):
        self.assertEqual(average([64, 10, 70, 30, 91], drop_lowest=2), 75.0)


class LetterTest(unittest.TestCase):
    def test_starts_at_the_floor(self):
        self.assertEqual([letter(90), letter(89.9), letter(60)], ["A", "B", "D"])

    def test_fails_below_sixty(self):
        self.assertEqual(letter(59.9), "F")


class ReportCardTest(unittest.TestCase):
    def test_grades_each_subject(self):
        self.assertEqual(report_card({"art": [95, 91], "maths": [72]}), {"art": "A", "maths": "C"})
