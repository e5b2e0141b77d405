package judge

import (
	"strings"
	"testing"

	"github.com/recount/recount/verify/result"
)

// A row gives texts, parted by bars, and the verdict that each must get against a value.
type row struct {
	computed                       value
	confirmed, refuted, unreadable string
}

func checkRows(t *testing.T, rows []row) {
	t.Helper()
	for _, r := range rows {
		for want, texts := range map[result.Verdict]string{result.Confirmed: r.confirmed, result.Refuted: r.refuted, result.Errored: r.unreadable} {
			for text := range strings.FieldsFuncSeq(texts, func(r rune) bool { return r == '|' }) {
				if got := verdictOf(text, r.computed); got != want {
					t.Errorf("%q against %s %s: %s, want %s", text, r.computed.Kind, r.computed, got, want)
				}
			}
		}
	}
}

func TestExactNumbers(t *testing.T) {
	checkRows(t, []row{
		{integer("10368"), "10368|10,368|10 368|10\u00a0368|10\u2009368|10\n368| 10368 |+10368|$10{,}368$|$10\\,368$|$10,368$|10,368 ways|ten thousand three hundred and sixty-eight",
			"10369|-10368|10.368|1,368", "1,0368|103,68|10, 368|10 36 8|1 0,368|10'368|10_368|10368.|0x2880|$10 368$|$10{,}36$|１０３６８"},
		{integer("-3"), "−3|-3|–3|$-3$|$- 3$|minus three|negative 3|-£3|£-3|-6/2|$\\frac{-6}{2}$|$-\\frac62$", "3|three", "--3|-£-3|3-|- 3|±3|6/-2|$-\\frac{-6}{2}$"},
		{integer("23"), "twenty-three|Twenty three|TWENTY-THREE lines|023", "thirty-two|twenty", "twenty-third|twenty thirds|three twenty|twenty-thirty|two three|twenty and three|23rd"},
		{integer("3000000"), "3 million|three million|£3 million|3 million ways|3,000 thousand", "3|3 billion", "3 millions|3 million million|3m|3 m|3 mn|3 milliard|million|3 millones"},
		{integer("3000001"), "three million and one|three million one|3.0 million", "3 million", "one and three million|three million and"},
		{integer("12"), "£12|$12|€ 12|12 €|12°|$\\$12$|$\\pounds 12$|a dozen|1 dozen|12 men|12 km", "", "£|££12|12 $ 3"},
		{integer("56"), "56 moves|fifty-six moves|$56$ moves|$56\\text{ moves}$|56 times|56 points|56 months", "55 moves", "56 legal moves|56moves|56 moves?|56 move"},
		{integer("1"), "1 move|one way|one second|one|1 point", "two ways", "1 more|one too|1 millionth|1 squared|1 roughly|1 score|1 half|a|one one|two halves|1 k|1 тысяча"},
		{integer("0"), "0|zero|nought|none|no|no frames|no solution|-0", "", "no more|no one|nothing much|zero hundred"},
		{integer("105"), "one hundred and five|a hundred five", "a hundred", "hundred and five|one hundred and|one-hundred-five"},
		{integer("1900"), "nineteen hundred|19 hundred|one thousand nine hundred", "", "one thousand nineteen hundred|nine hundred one thousand thousand"},
		{integer("9"), "$\\boxed{9}$|$\\boxed 9$|$\\boxed{\\mathbf{9}}$|$ \\boxed{9} $|${9}$", "$\\boxed{8}$", "$\\boxed{9$|$\\boxed{9}}$|$\\boxed$|$9\\%x$|$9%$"},
		{integer("3628800"), "$3{,}628{,}800$", "", "$10!$|10!"},
		{integer("265252859812191058636308480000000"), "265,252,859,812,191,058,636,308,480,000,000", "265252859812191058636308480000001", ""},
		{ratio("2/3"), "2/3|4/6|2 / 3|⅔|2⁄3|$\\tfrac23$|$\\frac{2}{3}$|$\\dfrac 2 3$|two thirds|two-thirds|66 2/3%", "3/2|667/1000", "2/3/1|2/0|2/|$\\frac2$|$\\frac{2}{3}0$|$\\frac231$|$\\frac{1+1}{3}$|2.0/3|two third"},
		{ratio("7/2"), "3 1/2|3½|3 ½|7/2|$3\\tfrac12$|3$\\frac{1}{2}$|three and a half|3½ days|3.5", "31/2|3", "2 3/2|3-1/2|$3 1/2$|3 100/200|3\u20641/2|½3"},
		{ratio("-7/2"), "-3 1/2|−3½", "-2 1/2", ""},
		{float("0.5"), "½|1/2|one half|a half|.5|0.5 mile", "1|0", "0,5|0,500|half"},
		{float("0.1"), "1/10", "", ""},
		{float("0.6666666666666666"), "", "2/3", ""},
		{float("1.1805916207174113e+21"), "1180591620717411303424|1.1805916207174113e+21", "1180591620717411303425", ""},
		{float("NaN"), "", "", "NaN|0"},
		{float("+Inf"), "", "", "+Inf|∞|1e999"},
		{each(float, "1", "-Inf"), "", "", "1, 2"},
	})
}

func TestNothingPassesAsItsLeadingNumber(t *testing.T) {
	checkRows(t, []row{{integer("5"), "5|five|5 cards", "5 million|5 dozen|5 percent|5 per cent|5%|5 hundred|5e1",
		"5 or 6|not 5|5!|$5!$|$5^2$|5²|5^(2)|5_(6)|~~5~~|5+|5-6|5–6|5?|<5|≤ 5|~5|≈5|about 5|at least 5|5 to 6|5, 6|5 6|(5)|5=6|$5\\pi$|$5x$|$\\sqrt5$|$\\not5$|5‰|5×2|" +
			"5 squared|5 cubed|5 factorial|5 factorials|5 thirds|5 halves|5 quarters|5 tenths|5 twentieths|5 hundredths|5 less|5 more|5 fewer|5 plus|5k|5 k|5 K|5 bn|" +
			"5 dozens|5 hundreds|5 tens|5 sixes|5 score|5 gross|5 grand|5 lakhs|5 odd|5 tops|5 perhaps|5 upwards|5 pi|5 halved|5 approx|5 quadrillion|5 миллионов|5th|five six|five-ish|\u202e5"}})
	checkRows(t, []row{{integer("2"), "", "", "$2^5$|2⁵|2^5"}, {integer("32"), "", "", "$2^5$"}, {integer("25"), "", "", "$2^5$|2⁵"}})
}

func TestNumbersToTheDigitsPrinted(t *testing.T) {
	checkRows(t, []row{
		{float("0.66510203"), "0.6651|0.665|0.67|0.7|66.5%|66.5 %|67%|66.51 percent|$66.5\\%$|6.65e-1|$0.665\\,102$", "0.6652|0.66|0.66511|0.66500|66%|66.5|1", "0.66…|0.6.6|66.5%%|66.5% more"},
		{integer("3628800"), "3.6e6|3.63E+6|4e6|3.6 million|3.6 × 10⁶|3.6×10^6|3.6 x 10^(6)|$3.6\\times10^6$|$3.6 \\cdot 10^{6}$|3628800.0", "3.7e6|3.60e6|4 million|3.6e5", "3.6e|e6|3.6e6.0|$10^6$|$3.6\\times10^06$|3.6×10"},
		{ratio("1/8"), "0.12|0.13|0.125|12.5%", "0.124|0.126|0.2", ""},
		{ratio("-10/3"), "-3.33|−3.3", "3.33|-3.34|-3", ""},
	})
}

func TestLists(t *testing.T) {
	checkRows(t, []row{
		{ints(1, 4, 3), "1,4,3|1, 4, 3|1 4 3|1; 4; 3|1, 4 and 3|1, 4, and 3|one, four and three|(1, 4, 3)|[1 4 3]|$1,4,3$|$1$, $4$, $3$|$\\left(1,\\,4,\\,3\\right)$|$\\{1, 4, 3\\}$|$1{,}4{,}3$|£1, £4 and £3|$1, $4, $3|1.0, 8/2, 3 moves",
			"1,3,4|1,4|1,4,3,3|143|none|()", "1,4,3,|1,,4,3|1,4, 3|1, 4 or 3|1 and 4 and 3|1, 4, …|(1,4,3|(1,4,3]|1,4;3|((1,4,3))|not 1,4,3|$1 4 3$"},
		{ints(1000, 2000), "1,000, 2,000|1,000 and 2,000|1 000; 2 000|$1{,}000,2{,}000$", "1000,2001", "1,000,2,000"},
		{ints(1, 0), "1,0|1 0|1, 000", "", "1,000|1 000"},
		{ints(20, 3), "twenty, three|twenty and three", "", "twenty three"},
		{ints(1, 100, 5), "one, one hundred, five", "", "one, one hundred and five"},
		{ints(10, 368), "10,368|10 368", "$10{,}368$", ""},
		{ints(10368), "10368|$10{,}368$", "", "10,368|10 368"},
		{ints(56), "56|56 moves|fifty-six", "", "fifty six"},
		{ints(105), "105", "", "one hundred and five"},
		{each(ratio, "7/2", "1/3"), "3 1/2, 1/3|3½ ⅓|$3\\frac12,\\frac13$|3.5, 0.33", "3, 1/2, 1/3", "3 1/2 1/3|$\\frac{7}{2}\\frac{1}{3}$"},
		{ints(), "none|None|nothing|no solutions|∅|$\\emptyset$|{}|[]|$\\{\\}$", "0|1, 2|a b", ""},
		{list(truth(true), truth(false)), "true, false|TRUE False", "true, true", "1, 0|yes, no"},
		{list(integer("1"), str("a"), ints(2, 3)), "1, a, (2, 3)|1; “a”; [2 3]", "1, b, (2, 3)", "1 or 2, a, (2, 3)|1; a; 2,3"},
	})
}

func TestRows(t *testing.T) {
	checkRows(t, []row{
		{list(ints(1, 2), ints(2, 3)), "1,2; 2,3|1, 2; 2, 3|1 2;2 3|1,2, 2,3|1,2 and 2,3|1 2,2 3|(1,2), (2,3)|(1, 2) (2, 3)|[[1 2] [2 3]]|$(1,2),(2,3)$", "1,2,2,3|2,3; 1,2|1; 2,2,3|1,2", "1,2; 2,3;"},
		{list(ints(0, 2, 3, 2)), "0,2,3,2|0, 2, 3 and 2|(0 2 3 2)|((0,2,3,2))", "0,2; 3,2", ""},
		{list(ints(1), ints(2)), "1; 2|(1), (2)", "", "1, 2"},
		{list(ints(), ints(2)), "none; 2|(), (2)", "2|none", ""},
		{list(ints()), "(())", "()", "none"},
		{list(list(ints(1, 2), ints(3)), list(ints(4))), "((1, 2), (3)), ((4))|(1,2; 3); 4", "((1), (2, 3)), ((4))", ""},
	})
}

func TestSets(t *testing.T) {
	checkRows(t, []row{
		{set(ints(1, 2, 2, 3)), "3, 2, 1 and 2|{2, 2, 3, 1}", "1, 2, 3|1, 2, 3, 3|1, 2, 2, 3, 4", "1, 2, 2 or 3"},
		{set(each(str, "0-5", "0-6", "1-6")), "1-6,0-5,0-6|0-6, 1-6 and 0-5", "6-1,0-5,0-6", ""},
		{set(each(str, "0-1 1-2", "0-3 3-1")), "0-3 3-1,0-1 1-2", "3-1 0-3,0-1 1-2", ""},
		{set(list(ints(1, 2), ints(2, 3))), "2,3; 1,2", "3,2; 1,2", ""},
		{set(list(set(ints(1, 2)), set(ints(2, 3)))), "3,2; 2,1", "1,3; 2,2", ""},
		// 0.5 would take 0.5 itself, which 0.50 needs.
		{set(each(float, "0.5", "0.54")), "0.5, 0.50|0.50, 0.5", "0.50, 0.50", ""},
	})
}

func TestStrings(t *testing.T) {
	checkRows(t, []row{
		{str("first player loses"), "First  player\nloses| first player loses |$\\boxed{\\text{first player loses}}$", "first player wins|firstplayer loses|first player loses.|not first player loses", ""},
		{str("10368"), "10368", "10,368", ""},
		{str("Été ς"), "E\u0301TÉ Σ", "Ete ς", ""},
		{str(""), `""`, "none", ""},
		{each(str, "a, b", "c"), `"a, b", c|“a, b” and "c"`, "a, b, c", ""},
		{each(str, "oil", "salt and pepper"), "oil; salt and pepper", "", "oil, salt and pepper"},
		{each(str, "not out"), "“not out”", "out", "not out"},
		{each(str, "none"), `"none"`, "", "none"},
	})
}

func TestStatements(t *testing.T) {
	const numbers = "5|five|$5$|56 moves|0|1|66.5%|false|5!|$2^5$|5.|about 5|1,4,3|one, two and three|1,2; 2,3|2 + 2"
	checkRows(t, []row{
		{truth(true), "every line rises|true|$2^5 > 5!$|5 is prime|no draws|2 + 2 = 4|$3 \\le 4$|not every line rises", "", numbers},
		{truth(false), "", "every line rises|true", numbers},
		{cases(7, 7, ""), "it always holds", "", numbers},
		{cases(6, 7, "N=3"), "", "it always holds", numbers},
		{cases(0, 0, ""), "", "", "it always holds"},
	})
}

func TestEstimates(t *testing.T) {
	checkRows(t, []row{
		{estimate("0.5", "0.01"), "1/2|0.54|0.46|52%|0.5 ± 0.01|$0.51 \\pm 0.01$", "0.541|0.459|1|0", "about a half|0.5 ± 0.2|0.5, 0.5"},
		{estimate("0.52", "0.001"), "", "0.5", ""},
		{estimate("3", "0"), "3", "3.001", ""},
	})
}

func TestLimits(t *testing.T) {
	most := strings.Repeat("7", maxDigits)
	checkRows(t, []row{{integer(most), most + "|7.8e99999", "2e100000|1e-100000", most + "7|1e100001|1e-100001|1e99999999999999999999"}})
	for _, c := range []struct {
		text     string
		computed value
		want     string
	}{
		{most + "7", integer("7"), "more than 100000 digits, the limit"},
		{"1e100001", integer("7"), "its exponent is beyond ±100000, the limit"},
		{strings.Repeat("0e99999, ", 200) + "1", ints(1), "more than ten million digits in all, the limit"},
		{"$" + strings.Repeat("{", 40) + "7" + strings.Repeat("}", 40) + "$", integer("7"), "nested more than 32 deep, the limit"},
		{strings.Repeat("b, ", 800) + "b", set(list(append(each(str, strings.Split(strings.Repeat("a", 800), "")...).Items, truth(true))...)), "more than 1000000 tries, the limit"},
	} {
		if _, err := match(c.text, c.computed, nil); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.20q: %v, want %q", c.text, err, c.want)
		}
	}
}
